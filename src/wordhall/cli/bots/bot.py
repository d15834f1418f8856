"""`wordhall bot`. The site holds all that there is to know, so either side can restart."""

import os
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

from pydantic import TypeAdapter

from wordhall.bots.registry import bot_named
from wordhall.cli.bots.loading import entrant_named
from wordhall.cli.bots.site import Outage, Refusal, Site
from wordhall.cli.running import tell
from wordhall.games.context import EmptyWordStore
from wordhall.games.crossword.lookahead import check_limits
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.games.crossword.view import CrosswordView
from wordhall.library.matches.bot_process import UnmadeBot
from wordhall.library.matches.players import Entrant, Player, player_for, try_out
from wordhall.library.matches.referee import Forfeit, refereed
from wordhall.words.word_list import WordList

_PAUSE_SECONDS = 0.5
_RULES, _VIEWS = CrosswordRules(), TypeAdapter(CrosswordView)
_MOVES = TypeAdapter[Any](_RULES.shapes.move)


def run(bot: str, site: str, move_seconds: float) -> None:
    check_limits(move_seconds)
    # A built-in bot keeps to the clock here, and thinks in a process of its own.
    is_built_in = ":" not in bot
    entrant = (
        UnmadeBot(bot, partial(bot_named, _RULES.kind, bot)) if is_built_in else entrant_named(bot)
    )
    try_out(player_for(entrant, _RULES, EmptyWordStore(), move_seconds))
    reached = Site(site, os.environ.get("WORDHALL_TOKEN", "").strip())
    name = reached.ask("/me/bot", {}, "PUT")["name"]
    tell(f"{name} is waiting for challenges at {site} (Ctrl-C stops it)")
    with closing(_Visitor(reached, entrant, move_seconds)) as visitor:
        visitor.keep_playing()


@dataclass
class _Lists(EmptyWordStore):
    fetched: dict[str, WordList] = field(default_factory=dict)

    def word_list(self, version: str) -> WordList:
        return self.fetched[version]


class _Visitor:
    def __init__(self, site: Site, bot: Entrant, seconds: float) -> None:
        self._site, self._bot, self._seconds = site, bot, seconds
        # By word list, since a process has only those that were fetched before it began.
        self._idle = defaultdict[str, list[tuple[Player, str]]](list)  # each with its last game
        self._lists, self._fetching = _Lists(), threading.Lock()
        self._turns: dict[str, Future[None]] = {}

    def keep_playing(self) -> None:
        is_away = False
        while True:
            try:
                self._look()
                is_away = False
            except Outage as outage:
                if not is_away:
                    tell(f"wordhall: {outage} Trying again.")
                is_away = True
            time.sleep(_PAUSE_SECONDS)

    def close(self) -> None:
        """One that is in the middle of a turn ends when it finds this process gone."""
        for idle in list(self._idle.values()):
            with suppress(IndexError):
                while True:
                    idle.pop()[0].stop()

    def _look(self) -> None:
        # Those that ended before the site is asked, so that its answer is not behind them.
        for game_id in [key for key, turn in self._turns.items() if turn.done()]:
            with suppress(Refusal):
                self._turns.pop(game_id).result()
        home = self._site.ask("/me/home")
        for game in home["challenges"]:
            with suppress(Refusal):
                wanted = "POST" if game["kind"] == _RULES.kind else "DELETE"
                self._site.ask(f"/games/{game['id']}/seats", {}, wanted)
        for game in home["games"]:
            if game["your_turn"] and game["kind"] == _RULES.kind and game["id"] not in self._turns:
                self._turns[game["id"]] = _aside(self._take_turn, game["id"])

    def _take_turn(self, game_id: str) -> None:
        game = self._site.ask(f"/games/{game_id}")
        view = _VIEWS.validate_python(game["view"])
        if view.to_move is None or view.to_move != view.you:
            return
        self._fetch_words(game_id, view)

        def send(move: object) -> None:
            self._site.ask(f"/games/{game_id}/moves", {"version": game["version"], "move": move})

        with self._player_for(game_id, view) as player:
            try:
                move = player.move(view, Random())
                with refereed(player.name, None):
                    written = _MOVES.dump_python(move, mode="json")
                send(written)
                return
            except Forfeit as forfeit:
                reason = str(forfeit)
            except Refusal as refusal:
                if refusal.status not in (400, 422):
                    raise
                reason = f"{player.name} made a move that is not legal: {refusal}"
            player.forget()
        tell(f"wordhall: {reason} It resigns game {game_id}.")
        send({"type": "resign"})

    @contextmanager
    def _player_for(self, game_id: str, view: CrosswordView) -> Iterator[Player]:
        idle = self._idle[view.word_list]
        try:
            player, last_game = idle.pop()
        except IndexError:
            player, last_game = player_for(self._bot, _RULES, self._lists, self._seconds), ""
        try:
            if last_game != game_id:
                player.start()
            yield player
        finally:
            idle.append((player, game_id))

    def _fetch_words(self, game_id: str, view: CrosswordView) -> None:
        with self._fetching:
            if view.word_list not in self._lists.fetched:
                records = self._site.read(f"/games/{game_id}/words")
                self._lists.fetched[view.word_list] = WordList.from_records(view.tiles, records)


def _aside(work: Callable[..., Any], *arguments: object) -> Future[Any]:
    """On a thread that nothing waits for, so that Ctrl-C is not kept waiting."""
    outcome = Future[Any]()

    def run() -> None:
        try:
            outcome.set_result(work(*arguments))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome

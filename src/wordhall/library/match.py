"""Bots against each other."""

import multiprocessing
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from dataclasses import fields
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from wordhall.bots.bot import AnyLocalGame, Bot, briefing, move_for, name_of, play_for
from wordhall.bots.registry import BOTS, QUICK_GAMES, bot_named
from wordhall.disk import replace_file
from wordhall.errors import BadInput, WordhallError, printable, quote
from wordhall.folders import expand_home
from wordhall.games.context import WordStore
from wordhall.games.crossword.lookahead import MOST_SECONDS
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.games.interface import AnyGame, Finished, Onlooker, Resign
from wordhall.games.local_game import LocalGame
from wordhall.games.registry import GAMES, RECORD_FORMATS
from wordhall.library.bot_process import BotProcess, UnmadeBot
from wordhall.library.match_result import GameResult, MatchResult, Tally
from wordhall.library.referee import MOVE_SECONDS, Forfeit, refereed
from wordhall.library.sources import ValueSource, WordSource, word_store_of
from wordhall.words.files.streams import FilePath

__all__ = ["MatchResult", "play_match"]

MOST_GAMES = 10_000_000


def play_match(
    kind: str,
    one: Bot | UnmadeBot | str,
    other: Bot | UnmadeBot | str,
    *,
    games: int = 100,
    seed: int | None = None,
    words: WordSource = None,
    values: ValueSource = None,
    workers: int = 1,
    progress: Callable[[int], None] | None = None,
    save: FilePath | None = None,
    move_seconds: float = MOVE_SECONDS,
    **options: Any,
) -> MatchResult:
    """Play two bots, or built-in ones by name. Each deal is played from both seats.

    A `seed` gives the same result with any number of `workers`. `progress` hears of games played.
    Records go in the folder `save`. A bot that fails, or outlasts `move_seconds`, loses that game.
    """
    if kind not in BOTS:
        raise BadInput(f"Bots play {', '.join(BOTS)}, not {quote(kind)}.")
    if games < 1:
        raise BadInput(f"A match has at least one game, not {games}.")
    if games > MOST_GAMES:
        raise BadInput(f"A match has at most {MOST_GAMES:,} games.")
    game, started = GAMES[kind], time.perf_counter()
    try:
        chosen = game.shapes.options(**options)
    except TypeError:
        known = ", ".join(field.name for field in fields(game.shapes.options))
        raise BadInput(f"The options of {kind} are {known}.") from None
    if save is not None and kind not in RECORD_FORMATS:
        raise BadInput(f"The {kind} game has no format for records.")
    if not 0 < move_seconds <= MOST_SECONDS:
        raise BadInput(f"Choose seconds for a move above 0, up to {MOST_SECONDS:,}.")
    word_store, dealing = word_store_of(words, values), Random(seed).getrandbits(64)
    players = [_player(bot, game, word_store, move_seconds, workers > 1) for bot in (one, other)]
    match, tally = _Match(game, chosen, word_store, players, dealing, save is not None), Tally()
    with closing(match):
        for result in _play_all(match, games, workers):
            tally.add(result)
            if save is not None:
                name = f"game-{tally.games:0{len(str(games))}}.{RECORD_FORMATS[kind].extension}"
                _save(expand_home(save) / name, result.record)
            if progress:
                progress(tally.games)
    return tally.result(time.perf_counter() - started)


def _save(path: Path, record: str) -> None:
    try:
        replace_file(path, record.encode())
    except OSError as error:
        raise BadInput(f"{printable(str(path))} cannot be written: {error.strerror}.") from None


class _Player(NamedTuple):
    bot: Bot | BotProcess
    name: str
    seconds: float | None


def _player(
    bot: Bot | UnmadeBot | str, game: AnyGame, word_store: WordStore, seconds: float, is_apart: bool
) -> _Player:
    """With one worker, a caller's own object stays in their process, for them to look into."""
    if isinstance(bot, str):
        return _Player(bot_named(game.kind, bot, timed=False), bot, None)
    if isinstance(bot, UnmadeBot):
        return _Player(BotProcess(bot, game, word_store, seconds), bot.name, None)
    if is_apart:
        return _player(UnmadeBot(name_of(bot), lambda: bot), game, word_store, seconds, is_apart)
    return _Player(bot, name_of(bot), seconds)


class _Match:
    def __init__(
        self,
        game: AnyGame,
        options: Any,
        word_store: WordStore,
        players: Sequence[_Player],
        seed: int,
        keeps_records: bool,
    ) -> None:
        self._game, self._options, self._word_store = game, options, word_store
        self._players, self._seed, self._keeps_records = players, seed, keeps_records
        if game.seat_count(self._local(Random(0)).deal) != 2:
            raise BadInput("A match is for two players.")
        self._apart = [each.bot for each in players if isinstance(each.bot, BotProcess)]
        self._here = [each.bot for each in players if not isinstance(each.bot, BotProcess)]
        quick = None if keeps_records or self._apart else QUICK_GAMES.get(game.kind)
        self._quick = quick(self._here, options, word_store) if quick else None
        self.batch = 64 if self._quick else 1

    def play(self, number: int) -> GameResult:
        """A game depends only on the seed and its number."""
        turned = slice(None, None, -1 if number % 2 else 1)
        seated, dealing = self._players[turned], Random(self._seed + number // 2)
        if self._quick:
            scores = list(self._quick(self._here[turned], dealing))[turned]
            return GameResult((scores[0] > scores[1], scores[1] > scores[0]), tuple(scores))
        local, chance, forfeit = self._local(dealing), Random(f"{self._seed} {number}"), None
        while not isinstance(status := self._game.status(local.state), Finished):
            player = seated[seat := status.seats[0]]
            try:
                move = self._move_of(player, local.view(seat), chance)
                with refereed(player.name, None):
                    play_for(player.name, local, seat, move)
            except Forfeit as error:
                forfeit = f"Game {number + 1}: {error}{self._place(local, seat)}"
                local.play(Resign(), seat)
        results = status.results[turned]
        won = tuple(result.outcome == "won" for result in results)
        points, record = tuple(result.score or 0 for result in results), ""
        if self._keeps_records:
            names = [each.name for each in seated]
            record = RECORD_FORMATS[self._game.kind].write(local.view(Onlooker.HINDSIGHT), names)
        return GameResult(won, points, forfeit, record)

    def close(self) -> None:
        for process in self._apart:
            process.stop()

    def _move_of(self, player: _Player, view: Any, chance: Random) -> Any:
        if isinstance(player.bot, BotProcess):
            return player.bot.move(view, chance)
        with refereed(player.name, player.seconds):
            return move_for(player.bot, self._game, view, self._word_store, chance)

    def _place(self, local: AnyLocalGame, seat: int) -> str:
        shown = briefing(self._game, local.view(seat), self._word_store)
        return f" The position: {shown.cgp()}" if isinstance(shown, CrosswordPosition) else ""

    def _local(self, dealing: Random) -> AnyLocalGame:
        return LocalGame(self._game, self._options, self._word_store, dealing, time.time)


def _play_all(match: _Match, games: int, workers: int) -> Iterator[GameResult]:
    """Workers are forked, so that they share the word index, and a bot need not pickle."""
    workers = min(workers, -(-games // match.batch))
    if workers < 2 or "fork" not in multiprocessing.get_all_start_methods():
        yield from map(match.play, range(games))
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _adopt, (match,))
    try:
        yield from pool.map(_play_adopted, range(games), chunksize=max(match.batch, games // 4096))
    except BrokenProcessPool:
        raise WordhallError("A worker died. Memory may have run out.") from None
    finally:
        pool.shutdown(cancel_futures=True)


_adopted: list[_Match] = []


def _adopt(match: _Match) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker with no traceback
    _adopted.append(match)


def _play_adopted(number: int) -> GameResult:
    return _adopted[0].play(number)

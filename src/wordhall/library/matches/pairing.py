"""The games between two players."""

import time
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from wordhall.bots.bot import briefing, play_for
from wordhall.bots.registry import QUICK_GAMES
from wordhall.errors import BadInput
from wordhall.games.context import WordStore
from wordhall.games.crossword.lookahead import MOST_SECONDS
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.games.interface import AnyGame, Finished, Onlooker, Resign
from wordhall.games.local_game import AnyLocalGame, LocalGame
from wordhall.games.registry import RECORD_FORMATS
from wordhall.library.crossword import replayed
from wordhall.library.matches.json_lines import turn_lines
from wordhall.library.matches.players import LocalPlayer, Player
from wordhall.library.matches.referee import Forfeit, refereed
from wordhall.library.matches.result import GameResult

MOST_GAMES = 10_000_000
_QUICK_BATCH = 64


class Terms(NamedTuple):
    """What is played, and whether each game's record and turns are kept."""

    game: AnyGame
    options: Any
    word_store: WordStore
    keeps_records: bool = False
    keeps_turns: bool = False


def check_size(games: int, move_seconds: float) -> None:
    if games < 1:
        raise BadInput(f"A match has at least one game, not {games}.")
    if games > MOST_GAMES:
        raise BadInput(f"A match has at most {MOST_GAMES:,} games.")
    if not 0 < move_seconds <= MOST_SECONDS:
        raise BadInput(f"Choose seconds for a move above 0, up to {MOST_SECONDS:,}.")


class Pairing:
    """Games 0 and 1 are one deal from both seats, and so on. `batch` of them are worth a task."""

    def __init__(self, terms: Terms, players: Sequence[Player], seed: int) -> None:
        self._terms, self._game, self.players, self._seed = terms, terms.game, players, seed
        if self._game.seat_count(self._local(Random(0)).deal) != 2:
            raise BadInput("A match is for two players.")
        bots = [each.bot for each in players if isinstance(each, LocalPlayer)]
        names, quick = [each.name for each in players], QUICK_GAMES.get(self._game.kind)
        self._quick = (
            [quick(bots[::way], names[::way], terms.word_store) for way in (1, -1)]
            if quick and len(bots) == 2 and quick.can_play(bots, terms.options)
            else []
        )
        self.batch = _QUICK_BATCH if self._quick else 1

    def play(self, number: int) -> GameResult:
        """A game depends only on the seed and its number."""
        way, dealing = -1 if number % 2 else 1, Random(self._seed + number // 2)
        play = self._play_quickly if self._quick else self._play_by_the_rules
        end = play(number, self.players[::way], dealing)
        return GameResult(end.won[::way], end.scores[::way], *end[2:])

    def _play_quickly(self, number: int, seated: Sequence[Player], dealing: Random) -> GameResult:
        quick, terms = self._quick[number % 2], self._terms
        if not (terms.keeps_records or terms.keeps_turns):
            return GameResult.by_score(quick.scores(dealing))
        trace = quick.trace(dealing)
        end, names = GameResult.by_score(trace.scores), [each.name for each in seated]
        return end._replace(
            record=quick.record(trace) if terms.keeps_records else "",
            turns=turn_lines(number + 1, names, quick.turns(trace), end)
            if terms.keeps_turns
            else "",
        )

    def _play_by_the_rules(
        self, number: int, seated: Sequence[Player], dealing: Random
    ) -> GameResult:
        local, chance, forfeit = self._local(dealing), Random(f"{self._seed} {number}"), None
        for player in seated:
            player.start()
        while not isinstance(status := self._game.status(local.state), Finished):
            player = seated[seat := status.seats[0]]
            try:
                move = player.move(local.view(seat), chance)
                with refereed(player.name, None):
                    play_for(player.name, local, seat, move)
            except Forfeit as error:
                forfeit = f"Game {number + 1}: {error}{self._place(local, seat)}"
                player.forget()
                local.play(Resign(), seat)
        won = tuple(result.outcome == "won" for result in status.results)
        end = GameResult(won, tuple(result.score or 0 for result in status.results), forfeit)
        names = [each.name for each in seated]
        if self._terms.keeps_records:
            write = RECORD_FORMATS[self._game.kind].write
            end = end._replace(record=write(local.view(Onlooker.HINDSIGHT), names))
        if self._terms.keeps_turns:
            turns = ((position, turn.move, turn.score) for position, turn in replayed(local))
            end = end._replace(turns=turn_lines(number + 1, names, turns, end))
        return end

    def _place(self, local: AnyLocalGame, seat: int) -> str:
        shown = briefing(self._game, local.view(seat), self._terms.word_store)
        return f" The position: {shown.cgp()}" if isinstance(shown, CrosswordPosition) else ""

    def _local(self, dealing: Random) -> AnyLocalGame:
        terms = self._terms
        return LocalGame(self._game, terms.options, terms.word_store, dealing, time.time)

"""Crossword positions and games, for analysis and for writing bots."""

import time
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from random import Random
from typing import Any, Self, cast

from wordhall.bots.bot import Bot, take_turn
from wordhall.bots.registry import bot_named
from wordhall.errors import BadInput, IllegalMove, quote
from wordhall.games.context import LocalWordStore, WordStore
from wordhall.games.crossword.briefing import position_of
from wordhall.games.crossword.cgp import EMPTY_ROWS, named_lexicon, named_tiles
from wordhall.games.crossword.dealing import CrosswordDeal, CrosswordOptions
from wordhall.games.crossword.endings import end_if_stalled
from wordhall.games.crossword.events import CrosswordEvent, after
from wordhall.games.crossword.gcg.writing import write_gcg
from wordhall.games.crossword.handicaps import NO_HANDICAP, Handicap
from wordhall.games.crossword.history import Turn, turns_on
from wordhall.games.crossword.plain_position import MoveSource, as_move
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.games.crossword.set_up import TurnEvent, by_turn, dealt_out, ready_for, state_at
from wordhall.games.crossword.state import CrosswordState
from wordhall.games.crossword.view import CrosswordView, show
from wordhall.games.interface import GameOver, Onlooker
from wordhall.games.local_game import AnyLocalGame, LocalGame
from wordhall.library.base import UndoableGame
from wordhall.library.records import read_record
from wordhall.library.sources import ValueSource, WordSource, word_store_of
from wordhall.words.files.streams import FilePath
from wordhall.words.tile_sets import title_of


def crossword_position(
    cgp: str = EMPTY_ROWS,
    *,
    moves: Iterable[MoveSource] = (),
    rack: str | None = None,
    words: WordSource = None,
    values: ValueSource = None,
    tiles: str | None = None,
) -> CrosswordPosition:
    """A CGP position or an empty board, after any `moves`, with `rack` for the player to move."""
    if not isinstance(cgp, str):
        raise BadInput(f"A position is a line of CGP, not {quote(repr(cgp))}.")
    if tiles is None and (named := named_tiles(cgp, has_list=words is not None)):
        tiles = named.language
    if words is None and (lexicon := named_lexicon(cgp)):
        _warn_of(lexicon, "position")
    word_store = word_store_of(words, values, tiles)
    position = CrosswordPosition.from_cgp(cgp, word_store.words, word_store.tiles)
    for number, move in enumerate([moves] if isinstance(moves, str) else moves, 1):
        try:
            position = position.after(move)
        except (BadInput, IllegalMove) as error:
            kind = IllegalMove if isinstance(error, IllegalMove) else BadInput
            raise kind(f"Move {number}: {error}", code=error.code) from None
    return position if rack is None else position.with_rack(rack)


def _warn_of(lexicon: str, source: str) -> None:
    message = f"This {source} names the lexicon {lexicon}, but is judged by the built-in list."
    warnings.warn(f"{message} Give your own copy as words.", stacklevel=3)


class CrosswordGame(UndoableGame):
    """A whole game, with you in every seat. An illegal move raises, and changes nothing."""

    _local: LocalGame[Any, CrosswordDeal, CrosswordState, Any, CrosswordEvent, CrosswordView]

    def __init__(
        self,
        players: int = 2,
        *,
        words: WordSource = None,
        seed: int | None = None,
        values: ValueSource = None,
        tiles: str | None = None,
        handicaps: Sequence[Handicap] = (),
    ) -> None:
        options = CrosswordOptions(players, handicaps=tuple(handicaps))
        self._deal(options, word_store_of(words, values, tiles), seed)

    @classmethod
    def from_position(cls, position: CrosswordPosition | str, *, seed: int | None = None) -> Self:
        """Its mover has seat 0. The tiles that it does not tell are drawn from the unseen ones."""
        if not isinstance(position, CrosswordPosition):
            position = crossword_position(position)
        if extra := [each for each in position.warnings if each.data.code == "extra_tiles"]:
            raise BadInput(extra[0])
        game, seats = cls.__new__(cls), len(position.scores)
        held = (Handicap(common=True), *[NO_HANDICAP] * (seats - 1)) if position.common else ()
        word_store = LocalWordStore(position.words, position.board.tiles)
        game._deal(CrosswordOptions(seats, handicaps=held), word_store, seed)
        state = dealt_out(state_at(position, game._local.deal), position.bag, game._chance)
        if end_if_stalled(state) or not all(player.rack for player in state.players):
            raise BadInput("In this position the game is already over.")
        game._local.state = state
        return game

    @classmethod
    def from_record(
        cls,
        file: FilePath,
        *,
        words: WordSource = None,
        seed: int | None = None,
        values: ValueSource = None,
        tiles: str | None = None,
        encoding: str | None = None,
    ) -> Self:
        """The game of a GCG file, at its end. `encoding` is the record's."""
        word_store = word_store_of(words, values, tiles)
        record = read_record(file, word_store, encoding)
        if not record.deal.word_list:
            raise BadInput(
                f"This record is in {title_of(record.deal.tiles)} tiles. "
                "Give a word list that has them."
            )
        if words is None and record.deal.lexicon:
            _warn_of(record.deal.lexicon, "record")
        game = cls.__new__(cls)
        game._deal(CrosswordOptions(len(record.deal.racks)), word_store, seed)
        local, (opening, *turns) = game._local, by_turn(record)
        local.state = after(CrosswordState.opening(record.deal), opening)
        for events in turns:
            local.state = ready_for(local.state, cast(TurnEvent, events[0]))
            local.record(events)
        return game

    @property
    def over(self) -> bool:
        return self._local.over

    @property
    def to_move(self) -> int:
        """The seat, from 0."""
        return self._local.state.mover

    @property
    def position(self) -> CrosswordPosition:
        """What the player to move knows, as a bot is shown it."""
        return _position_at(self._local, self._playable(copy(self._chance)))

    @property
    def history(self) -> tuple[Turn, ...]:
        """The turns so far, with every rack."""
        return _history(self._local)

    def replay(self) -> Iterator[tuple[CrosswordPosition, Turn]]:
        """Each turn so far, after the position in which it was taken."""
        return replayed(self._local)

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat."""
        return tuple(player.score for player in self._local.state.players)

    def play(self, move: MoveSource) -> None:
        with self._turn() as seat:
            self._local.play(as_move(move), seat)

    def play_bot(self, bot: Bot | str) -> None:
        """Let a bot, or the built-in one of that name, make the next move."""
        player = bot_named(CrosswordRules.kind, bot, timed=False) if isinstance(bot, str) else bot
        with self._turn() as seat:
            take_turn(self._local, seat, player, self._chance)

    def gcg(self, names: Sequence[str] | None = None) -> str:
        """The record so far, with every rack."""
        first, _ = next(iter(self._local.steps), (self._local.state, ()))
        heads = [first.deal.handicap(seat).points for seat in range(len(first.players))]
        if not first.sheet and (first.laid or [each.score for each in first.players] != heads):
            raise BadInput("A GCG record cannot begin at a position, as this game did.")
        numbered = (f"Player {seat}" for seat in range(1, len(self.scores) + 1))
        named = list(names or first.deal.names or numbered)
        if len(named) != len(self.scores):
            raise BadInput(f"Give {len(self.scores)} names, one for each player.")
        return write_gcg(self._local.view(Onlooker.HINDSIGHT), named)

    def _deal(self, options: CrosswordOptions, word_store: WordStore, seed: int | None) -> None:
        self._chance = Random(seed)
        self._local = LocalGame(CrosswordRules(), options, word_store, self._chance, time.time)

    def _playable(self, chance: Random) -> CrosswordState:
        """With the tiles drawn that a record does not tell. They are kept once it is played on."""
        if (state := self._local.state).deal.imported and not self.over:
            return dealt_out(state, state.bag_count, chance)
        return state

    @contextmanager
    def _turn(self) -> Iterator[int]:
        if self.over:
            raise GameOver
        before, luck = self._local.state, self._chance.getstate()
        self._local.state = self._playable(self._chance)
        try:
            if not all(self._local.state.players[seat].rack for seat in before.playing):
                raise GameOver
            yield self.to_move
        except BaseException:
            self._local.state = before
            self._chance.setstate(luck)
            raise


def replayed(local: AnyLocalGame) -> Iterator[tuple[CrosswordPosition, Turn]]:
    steps = local.steps
    before = [state for state, events in steps if any(isinstance(it, TurnEvent) for it in events)]
    return zip((_position_at(local, state) for state in before), _history(local), strict=True)


def _history(local: AnyLocalGame) -> tuple[Turn, ...]:
    return turns_on(local.view(Onlooker.HINDSIGHT).sheet, None)


def _position_at(local: AnyLocalGame, state: CrosswordState) -> CrosswordPosition:
    return position_of(show(state, state.mover), local.context().word_store)

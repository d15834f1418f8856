"""Crossword positions and games, for analysis and for writing bots."""

import time
import warnings
from collections.abc import Iterable, Sequence
from random import Random

from wordhall.bots.bot import Bot, take_turn
from wordhall.bots.registry import bot_named
from wordhall.errors import BadInput, IllegalMove, quote
from wordhall.games.crossword.briefing import position_of
from wordhall.games.crossword.cgp import EMPTY_ROWS, named_lexicon, named_tiles
from wordhall.games.crossword.dealing import CrosswordOptions
from wordhall.games.crossword.gcg.writing import write_gcg
from wordhall.games.crossword.handicaps import Handicap
from wordhall.games.crossword.position import CrosswordPosition, MoveSource, as_move
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.games.interface import GameOver, Onlooker
from wordhall.games.local_game import LocalGame
from wordhall.library.sources import ValueSource, WordSource, word_store_of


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
        message = f"This position names the lexicon {lexicon}, but is judged by the built-in list."
        warnings.warn(f"{message} Give your own copy as words.", stacklevel=2)
    word_store = word_store_of(words, values, tiles)
    position = CrosswordPosition.from_cgp(cgp, word_store.words, word_store.tiles)
    for number, move in enumerate([moves] if isinstance(moves, str) else moves, 1):
        try:
            position = position.after(move)
        except (BadInput, IllegalMove) as error:
            kind = IllegalMove if isinstance(error, IllegalMove) else BadInput
            raise kind(f"Move {number}: {error}", code=error.code) from None
    return position if rack is None else position.with_rack(rack)


class CrosswordGame:
    """A whole game, with you in every seat. An illegal move raises, and changes nothing."""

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
        self._word_store, self._chance = word_store_of(words, values, tiles), Random(seed)
        options = CrosswordOptions(players, handicaps=tuple(handicaps))
        self._local = LocalGame(
            CrosswordRules(), options, self._word_store, self._chance, time.time
        )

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
        return position_of(self._local.view(self.to_move), self._word_store)

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat."""
        return tuple(player.score for player in self._local.state.players)

    def play(self, move: MoveSource) -> None:
        self._local.play(as_move(move), self._mover())

    def play_bot(self, bot: Bot | str) -> None:
        """Let a bot, or the built-in one of that name, make the next move."""
        player = bot_named(CrosswordRules.kind, bot, timed=False) if isinstance(bot, str) else bot
        take_turn(self._local, self._mover(), player, self._chance)

    def gcg(self, names: Sequence[str] | None = None) -> str:
        """The record so far, with every rack."""
        named = list(names or (f"Player {seat}" for seat in range(1, len(self.scores) + 1)))
        if len(named) != len(self.scores):
            raise BadInput(f"Give {len(self.scores)} names, one for each player.")
        return write_gcg(self._local.view(Onlooker.HINDSIGHT), named)

    def _mover(self) -> int:
        if self.over:
            raise GameOver
        return self.to_move

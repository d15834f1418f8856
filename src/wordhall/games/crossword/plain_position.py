"""What a position holds, its legal moves, and the position after each."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Generic, Literal, Self, TypeVar, overload

from wordhall.errors import BadInput, IllegalMove
from wordhall.games.crossword.board import (
    Board,
    Placement,
    Scored,
    as_on_rack,
    check_common,
    check_words,
    read_exchange,
    take_from_rack,
)
from wordhall.games.crossword.cgp import Cgp, read_cgp, read_whole_rack, write_cgp
from wordhall.games.crossword.drawing import draw_svg, draw_text
from wordhall.games.crossword.history import NO_CLOCK, Clock, Turn
from wordhall.games.crossword.moves import Exchange, Pass, Place, PlacedTile, Play, ScoredPlay
from wordhall.games.crossword.notation import read_move, write_start, write_tiles
from wordhall.games.crossword.racks import less
from wordhall.messages import Message
from wordhall.search.crossword.engine import NO_MOVE, Engine, Found, FoundPlays, full_bag
from wordhall.search.crossword.grid import BLANK, BLANKS, EXCHANGE, PASS, RACK_SIZE
from wordhall.words.commonness import Commonness
from wordhall.words.tiles import TileSet
from wordhall.words.word_list import WordList

MoveSource = str | Play | Place | Exchange | Pass
"""A move, or its text: "8D QUIz", "-QV" or "-"."""

_Move = TypeVar("_Move")

engine_for = lru_cache(maxsize=8)(Engine)
"""Positions share engines, which keep their tables and working space."""


class Ranking(Sequence[_Move], Generic[_Move]):
    """Moves, best first. Each is made into an object only when asked for."""

    def __init__(self, found: FoundPlays, make: Callable[[Found], _Move]) -> None:
        self._found, self._make = found, make

    @property
    def score_sum(self) -> int:
        return self._found.score_sum

    def __len__(self) -> int:
        return len(self._found)

    @overload
    def __getitem__(self, index: int) -> _Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[_Move]: ...
    def __getitem__(self, index: int | slice) -> _Move | list[_Move]:
        if isinstance(index, slice):
            return list(map(self._make, self._found[index]))
        return self._make(self._found[index])

    def __iter__(self) -> Iterator[_Move]:
        return map(self._make, self._found)

    def __repr__(self) -> str:
        shown = ", ".join(map(str, self[:3])) + (", …" if len(self) > 3 else "")
        return f"<{len(self)} moves: {shown}>"


@dataclass(frozen=True, repr=False)
class PlainPosition:
    """An immutable position, from the side of the player to move.

    `racks` and `scores` have that player's first, and an empty rack is one that is not known.
    `bag` is the number of tiles in it. If `common`, only common words may be formed.
    In a game, `seats` go with the scores. They, `history` and `clock` tell no positions apart.
    """

    board: Board
    words: WordList
    racks: tuple[bytes, ...]
    scores: tuple[int, ...]
    scoreless: int
    bag: int
    common: bool = False
    seats: tuple[int, ...] = field(default=(), compare=False)
    history: tuple[Turn, ...] = field(default=(), compare=False)
    clock: Clock = field(default=NO_CLOCK, compare=False)

    @classmethod
    def for_seat(
        cls,
        board: Board,
        words: WordList,
        rack: bytes,
        scores: tuple[int, ...],
        scoreless: int,
        bag: int,
        common: bool = False,
    ) -> Self:
        """What a player knows: no rack but their own."""
        racks = rack, *[b""] * (len(scores) - 1)
        return cls(board, words, racks, scores, scoreless, bag, common)

    @classmethod
    def from_cgp(cls, text: str, words: WordList, tiles: TileSet) -> Self:
        """The bag holds what is left once every rack is full."""
        board, racks, scores, scoreless = read_cgp(text, tiles)
        position = cls(board, words, racks, scores, scoreless, board.bag_size(len(racks)))
        return position._with_whole_other_rack()

    def cgp(self) -> str:
        return write_cgp(Cgp(self.board, self.racks, self.scores, self.scoreless))

    @property
    def seat(self) -> int:
        """The mover's, as `history` numbers them."""
        return self.seats[0] if self.seats else 0

    @property
    def rack(self) -> str:
        return write_tiles(self.rack_codes, self.board.tiles)

    @property
    def unseen(self) -> str:
        """The tiles in the bag and on the other racks."""
        return write_tiles(self.unseen_codes, self.board.tiles)

    @property
    def warnings(self) -> tuple[Message, ...]:
        """A sentence for each tile in sight that the set lacks, and for any that are nowhere."""
        tiles = self.board.tiles
        seen = Counter(as_on_rack(self.board.squares + b"".join(self.racks)))
        held = Counter(full_bag(tiles))
        extra = tuple(
            Message(
                "The position has {seen} of the tile {tile}, but the set has {held}.",
                code="extra_tiles",
                seen=seen[code],
                tile=write_tiles([code], tiles),
                held=held[code],
            )
            for code in sorted(seen - held)
            if code
        )
        if self.bag or not all(self.racks) or not (lost := sorted((held - seen).elements())):
            return extra
        nowhere = Message(
            "The bag is empty, but no rack holds {tiles}.",
            code="lost_tiles",
            tiles=write_tiles(lost, tiles),
        )
        return (*extra, nowhere)

    def with_rack(self, rack: str) -> Self:
        """The same position, with other tiles for the player to move."""
        racks = read_whole_rack(rack, self.board.tiles), *self.racks[1:]
        return replace(self, racks=racks)._with_whole_other_rack()

    def plays(self, *, common: bool = False) -> Ranking[ScoredPlay]:
        """Every play, highest score first. With `common`, those that form only common words."""
        found = self._engine(common).plays(self.board.squares, self.rack_codes)
        return Ranking(found, self._play_of)

    def moves(self, *, common: bool = False) -> Ranking[ScoredPlay | Exchange | Pass]:
        """Every play and exchange, highest equity first."""
        return Ranking(self._engine(common).moves(*self._for_equity), self.move_of)

    def best(
        self, by: Literal["score", "equity"] = "score", *, common: bool = False
    ) -> ScoredPlay | Exchange | Pass:
        """Found without listing the rest. With no play it is an exchange, or else a pass."""
        engine = self._engine(common)
        if by == "score":
            return self.move_of(engine.top_score(self.board.squares, self.rack_codes, self.bag))
        if by == "equity":
            return self.move_of(engine.top_equity(*self._for_equity))
        raise BadInput('The best move is by "score" or by "equity", not {by:quoted}.', by=by)

    def check(self, play: str | Play | Place) -> Scored:
        """A legal play's words and score. Raises `IllegalMove` for any other."""
        return self._judge(self._placement(play))

    def score(self, play: str | Play | Place) -> int:
        """What a play that fits the board would score, whatever the rack and the word list."""
        return self.board.score(self._placement(play)).score

    def is_legal(self, move: MoveSource) -> bool:
        try:
            self.after(move)
        except IllegalMove:
            return False
        return True

    def after(self, move: MoveSource, *, any_words: bool = False) -> Self:
        """The next player's position. A rack that had to draw is no longer known."""
        move = as_move(move)
        if isinstance(move, Pass):
            return self._next(self.rack_codes, Turn(self.seat, "pass", "-"))
        if isinstance(move, Exchange):
            self._leave(codes := read_exchange(move, self.bag, self.board.tiles))
            return self._next(b"", Turn(self.seat, "exchange", str(move), 0, len(codes)))
        placement = self.board.read(move)
        scored = self._judge(placement, any_words)
        turn = Turn(
            self.seat, "play", f"{scored.at} {scored.word}", scored.score, len(placement.tiles)
        )
        turned = self._next(b"" if self.bag else self._leave(placement.tiles), turn)
        bag = max(self.bag - len(placement.tiles), 0)
        return replace(turned, board=self.board.after(placement), bag=bag)

    def __str__(self) -> str:
        scores = "/".join(map(str, self.scores))
        summary = f"Rack {self.rack or 'unknown'}, scores {scores}, {self.bag} in the bag"
        return f"{draw_text(self.board)}\n{summary}"

    def __repr__(self) -> str:
        return f"<CrosswordPosition {self.cgp()}>"

    def _repr_svg_(self) -> str:
        return draw_svg(self.board, self.rack_codes)

    # The engine's side of a position, for the built-in bots and reviews.

    @property
    def engine(self) -> Engine:
        return self._engine(common=False)

    @property
    def rack_codes(self) -> bytes:
        return self.racks[0]

    @cached_property
    def unseen_codes(self) -> bytes:
        seen = Counter(as_on_rack(self.board.squares + self.rack_codes))
        return bytes((Counter(full_bag(self.board.tiles)) - seen).elements())

    @property
    def is_open_ending(self) -> bool:
        """Whether the unseen tiles are exactly the one other player's rack."""
        unseen = self.unseen_codes
        is_rack = 0 < len(unseen) <= RACK_SIZE and unseen.count(BLANK) <= BLANKS
        return is_rack and bool(self.rack_codes) and not self.bag and len(self.scores) == 2

    def move_of(self, found: Found) -> ScoredPlay | Exchange | Pass:
        if found.start == PASS:
            return Pass()
        if found.start == EXCHANGE:
            return Exchange(write_tiles(sorted(found.tiles), self.board.tiles))
        return self._play_of(found)

    def found_of(self, move: MoveSource) -> Found:
        """A legal move as the engine has it, with no equity."""
        self.after(move := as_move(move))
        if isinstance(move, Exchange):
            return Found(EXCHANGE, read_exchange(move, self.bag, self.board.tiles), 0, 0)
        return NO_MOVE if isinstance(move, Pass) else found_on(self.board, move)

    def _with_whole_other_rack(self) -> Self:
        """Once the bag is empty, a rack that is given in part also holds the unseen tiles."""
        given = self.racks[1]
        if given and self.is_open_ending and len(given) < len(self.unseen_codes):
            whole = given + less(self.unseen_codes, given)
            return replace(self, racks=(self.rack_codes, whole[: len(self.unseen_codes)]))
        return self

    def _play_of(self, found: Found) -> ScoredPlay:
        return ScoredPlay(
            write_start(found.start),
            self.board.main_word(Placement(found.start, found.tiles)),
            score=found.score,
            equity=found.equity,
            tiles=write_tiles(found.tiles, self.board.tiles),
        )

    def _engine(self, common: bool) -> Engine:
        rarest = Commonness.COMMON if common or self.common else Commonness.VULGAR
        return engine_for(self.words, self.board.tiles, rarest)

    @property
    def _for_equity(self) -> tuple[bytes, bytes, int]:
        return self.board.squares, self.rack_codes, self.bag

    def _placement(self, play: str | Play | Place) -> Placement:
        move = as_move(play)
        if isinstance(move, Exchange | Pass):
            raise BadInput("{move:quoted} is not a play: it puts no tile on the board.", move=move)
        return self.board.read(move)

    def _judge(self, placement: Placement, any_words: bool = False) -> Scored:
        self._leave(placement.tiles)
        scored = self.board.score(placement)
        if not any_words:
            check_words(scored, self.words)
            if self.common:
                check_common(scored, self.words)
        return scored

    def _leave(self, codes: bytes) -> bytes:
        """A rack that is not known may hold any tiles that a rack can."""
        if self.rack_codes:
            return take_from_rack(self.rack_codes, codes, self.board.tiles)
        if len(codes) > RACK_SIZE or as_on_rack(codes).count(BLANK) > BLANKS:
            raise IllegalMove(
                "A rack holds at most {most} tiles, and at most {most_blanks} blanks. "
                "A lower-case letter is a blank.",
                code="not_on_rack",
                most=RACK_SIZE,
                most_blanks=BLANKS,
            )
        return b""

    def _next(self, rack: bytes, turn: Turn) -> Self:
        seats = self.seats or range(len(self.scores))
        return replace(
            self,
            racks=(*self.racks[1:], rack),
            scores=(*self.scores[1:], self.scores[0] + turn.score),
            scoreless=0 if turn.kind == "play" else self.scoreless + 1,
            seats=(*seats[1:], seats[0]),
            history=tuple(map(Turn.in_public, (*self.history, turn))),
            clock=NO_CLOCK,
        )


def found_on(board: Board, play: Play | Place) -> Found:
    """As the engine has it: one tile that makes words both ways is a play across."""
    placement = board.read(play)
    if len(placement.tiles) == 1:
        (row, column), code = board.new_squares(placement)[0], placement.tiles[0]
        letter = board.tiles.letters[code % BLANK - 1]
        placement = board.read(Place((PlacedTile(row, column, letter, code > BLANK),)))
    return Found(placement.start, placement.tiles, board.score(placement).score, 0)


def as_move(move: object) -> Play | Place | Exchange | Pass:
    if isinstance(move, str):
        return read_move(move)
    if isinstance(move, Play | Place | Exchange | Pass):
        return move
    raise BadInput('{move:quoted} is not a crossword move, such as "8D QUIz".', move=repr(move))

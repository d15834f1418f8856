"""The board: where a play may go, and what it scores. Finding plays is the engine's job."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from wordhall.errors import IllegalMove
from wordhall.games.crossword.moves import Exchange, Place, Play
from wordhall.games.crossword.notation import (
    code_of,
    faces_of,
    read_rack,
    read_start,
    read_word,
    square_of,
    start_at,
    write_start,
    write_tiles,
)
from wordhall.games.placement import Square, fit_word
from wordhall.search.crossword.engine import bag_for_exchange
from wordhall.search.crossword.grid import (
    BINGO_BONUS,
    BLANK,
    BLANKS,
    DOWN,
    LETTER_FACTORS,
    RACK_SIZE,
    SIZE,
    WORD_FACTORS,
)
from wordhall.words.tiles import Spelling, TileSet
from wordhall.words.word_list import WordList

_ON_RACK = bytes(min(code, BLANK) for code in range(256))
CENTRE = (SIZE // 2, SIZE // 2)


class Placement(NamedTuple):
    """A play in the engine's form: its main word's start, and its new tiles' codes in order."""

    start: int
    tiles: bytes


@dataclass(frozen=True)
class FormedWord:
    """`text` has its blanks in lower case."""

    spelling: Spelling
    text: str
    points: int


@dataclass(frozen=True)
class Scored:
    """`words` has the main word first. `score` is their points, and any bonus for seven tiles."""

    at: str
    word: str
    score: int
    words: tuple[FormedWord, ...]


@dataclass(frozen=True)
class Board:
    """`squares` holds a code for each square, row by row."""

    tiles: TileSet
    squares: bytes = bytes(SIZE * SIZE)

    def read(self, move: Play | Place) -> Placement:
        """Where the move's tiles go, if they fit. It looks at no rack and no word list."""
        if isinstance(move, Place):
            start, word = self._line_up(move)
        else:
            start, word = read_start(move.at), read_word(move.word, self.tiles)
        placement = self._fit(start, word)
        new = self._new_tiles(placement)
        if not any(self.squares):
            if CENTRE not in map(square_of, new):
                raise IllegalMove("The first play must cover the centre.", code="not_on_centre")
            if len(new) < 2:
                raise IllegalMove("The first play needs at least two tiles.", code="too_short")
        elif not any(self._has_neighbour(at) or self._has_neighbour(_turned(at)) for at in new):
            raise IllegalMove("A play must touch a tile on the board.", code="not_touching")
        if len(word) == 1:
            # A lone letter is no word, so the main word runs the other way.
            return Placement(self._first(_turned(start)), placement.tiles)
        return placement

    def bag_size(self, players: int) -> int:
        """Racks are full for as long as the bag lasts."""
        unplayed = sum(self.tiles.counts) + BLANKS - len(self.squares) + self.squares.count(0)
        return max(0, unplayed - RACK_SIZE * players)

    def score(self, placement: Placement) -> Scored:
        new = self._new_tiles(placement)
        words = [self._word(placement.start, new)]
        for at, code in new.items():
            if self._has_neighbour(across := _turned(at)):
                words.append(self._word(self._first(across), {across: code}))
        score = sum(word.points for word in words) + BINGO_BONUS * (len(new) == RACK_SIZE)
        return Scored(write_start(placement.start), words[0].text, score, tuple(words))

    def main_word(self, placement: Placement) -> str:
        """What `score` gives as `word`, for a fraction of the work."""
        return write_tiles(self._run(placement.start, self._new_tiles(placement)), self.tiles)

    def after(self, placement: Placement) -> "Board":
        squares = bytearray(self.squares)
        for at, code in self._new_tiles(placement).items():
            squares[_index(at)] = code
        return Board(self.tiles, bytes(squares))

    def new_squares(self, placement: Placement) -> tuple[Square, ...]:
        return tuple(map(square_of, self._new_tiles(placement)))

    def rows(self) -> list[bytes]:
        return [self.squares[first : first + SIZE] for first in range(0, SIZE * SIZE, SIZE)]

    @cached_property
    def _codes(self) -> bytes:
        """The squares, numbered as starts are. Each line ends in an empty one, off the board."""
        columns = [self.squares[column::SIZE] for column in range(SIZE)]
        return b"".join(b"\0".join(lines).ljust(DOWN, b"\0") for lines in (self.rows(), columns))

    def _line_up(self, move: Place) -> tuple[int, list[int | None]]:
        """Loose tiles as a whole word, with None where it needs a tile of the board."""
        placed: dict[int, int] = {}
        for tile in move.tiles:
            if not (0 <= tile.row < SIZE and 0 <= tile.column < SIZE):
                raise IllegalMove("A tile is off the board.", code="off_the_board")
            at = start_at(tile.row, tile.column)
            if at in placed or self._codes[at]:
                raise IllegalMove(
                    "{square} already has a tile.", code="square_taken", square=write_start(at)
                )
            placed[at] = code_of(tile.letter, self.tiles) | (BLANK if tile.blank else 0)
        if not placed:
            raise IllegalMove("Put at least one tile on the board.", code="no_new_tile")
        for line in (placed, {_turned(at): code for at, code in placed.items()}):
            if min(line) // 16 == max(line) // 16:
                first, last = self._first(min(line)), max(line)
                while self._codes[last + 1]:
                    last += 1
                return first, [line.get(at) for at in range(first, last + 1)]
        raise IllegalMove("The tiles must lie in one row or one column.", code="not_in_line")

    def _fit(self, start: int, word: Sequence[int | None]) -> Placement:
        # Past the edge nothing lies, and `fit_word` says so.
        lying = self._codes[start : start // 16 * 16 + SIZE]
        for at, (code, old) in enumerate(zip(word, lying, strict=False), start):
            if not code and not old:
                raise IllegalMove("There is a gap at {square}.", code="gap", square=write_start(at))
        codes = [
            code or old for code, old in zip(word, lying.ljust(len(word), b"\0"), strict=False)
        ]
        face_of = faces_of(self.tiles.letters).__getitem__
        grid = [list(map(face_of, row)) for row in self.rows()]
        faces = [face_of(code) or "." for code in codes]
        fit_word(grid, faces, *square_of(start), "down" if start >= DOWN else "across")
        new = (code for code, old in zip(codes, lying, strict=False) if not old)
        return Placement(start, bytes(new))

    def _new_tiles(self, placement: Placement) -> dict[int, int]:
        new, at = {}, placement.start
        for code in placement.tiles:
            while self._codes[at]:
                at += 1
            new[at] = code
            at += 1
        return new

    def _has_neighbour(self, at: int) -> bool:
        """Whether a tile lies just before or after this square, along its line."""
        return bool(self._codes[at - 1] or self._codes[at + 1])

    def _first(self, at: int) -> int:
        while self._codes[at - 1]:
            at -= 1
        return at

    def _run(self, at: int, new: dict[int, int]) -> list[int]:
        codes = []
        while code := self._codes[at] or new.get(at):
            codes.append(code)
            at += 1
        return codes

    def _word(self, start: int, new: dict[int, int]) -> FormedWord:
        codes = self._run(start, new)
        points, factor = 0, 1
        for at, code in enumerate(codes, start):
            value = 0 if code & BLANK else self.tiles.values[code - 1]
            if at in new:
                value *= LETTER_FACTORS[_index(at)]
                factor *= WORD_FACTORS[_index(at)]
            points += value
        spelling = bytes((code & ~BLANK) - 1 for code in codes)
        return FormedWord(spelling, write_tiles(codes, self.tiles), points * factor)


def as_on_rack(codes: Iterable[int]) -> bytes:
    """Blanks lose their letters."""
    return bytes(codes).translate(_ON_RACK, b"\0")


def take_from_rack(rack: bytes, codes: bytes, tiles: TileSet) -> bytes:
    """What is left of the rack, in its order."""
    left, missing = bytearray(rack), []
    for code in as_on_rack(codes):
        if code in left:
            left.remove(code)
        else:
            missing.append(code)
    if missing:
        raise IllegalMove(
            "The rack lacks {tiles:quoted}. A lower-case letter is a blank."
            if BLANK in missing and max(codes) > BLANK
            else "The rack lacks {tiles:quoted}.",
            code="not_on_rack",
            tiles=write_tiles(missing, tiles),
        )
    return bytes(left)


def read_exchange(move: Exchange, bag: int, tiles: TileSet) -> bytes:
    """The tiles to give up, if the bag allows it. It looks at no rack."""
    codes = read_rack(move.tiles, tiles)
    if bag < (needed := max(bag_for_exchange(tiles), min(len(codes), RACK_SIZE))):
        raise IllegalMove(
            "An exchange needs a tile in the bag, and it has {bag}."
            if needed == 1
            else "An exchange needs {needed} tiles in the bag, and it has {bag}.",
            code="bag_too_small",
            needed=needed,
            bag=bag,
        )
    if not codes:
        raise IllegalMove("Choose at least one tile to exchange.", code="no_tiles")
    return codes


def phonies(scored: Scored, words: WordList) -> tuple[str, ...]:
    """The words formed that the list lacks, each once."""
    unknown = (word.text for word in scored.words if words.commonness(word.spelling) is None)
    return tuple(dict.fromkeys(unknown))


def check_words(scored: Scored, words: WordList) -> None:
    if unknown := phonies(scored, words):
        *others, word = unknown
        raise IllegalMove(
            "{others:quoted} and {word:quoted} are not in the word list."
            if others
            else "{word:quoted} is not in the word list.",
            code="not_a_word",
            word=word,
            others=others,
        )


def check_common(scored: Scored, words: WordList) -> None:
    """It does not tell a rare word from a non-word, which may be for a challenge to find out."""
    for word in scored.words:
        if not ((level := words.commonness(word.spelling)) and level.is_common):
            raise IllegalMove(
                "You are held to common words, and {word:quoted} is not one.",
                code="not_common",
                word=word.text,
            )


def _turned(at: int) -> int:
    """The same square, in the other direction."""
    return start_at(*square_of(at), down=at < DOWN)


def _index(at: int) -> int:
    row, column = square_of(at)
    return SIZE * row + column

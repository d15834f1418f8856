"""CGP, a position on one line: `ROWS RACK/RACK SCORE/SCORE SCORELESS_TURNS [op args;]…`."""

import re
from itertools import groupby
from typing import NamedTuple

from wordhall.errors import BadInput
from wordhall.games.crossword.board import Board
from wordhall.games.crossword.lexicons import distribution_for, distribution_of
from wordhall.games.crossword.notation import (
    COLUMNS,
    read_rack,
    read_tile,
    split_tiles,
    write_tiles,
)
from wordhall.messages import Message
from wordhall.search.crossword.grid import BLANK, BLANKS, RACK_SIZE, SIZE
from wordhall.words.tile_sets import tile_set_named
from wordhall.words.tiles import TileSet

EMPTY_ROWS = "/".join([str(SIZE)] * SIZE)

_FEWEST_PLAYERS, _MOST_PLAYERS = 2, 4
_OPERATION = re.compile(r"[a-z]+")
# MAGPIE's shell takes them as options, after a hyphen.
_DISTRIBUTION = re.compile(r"[\s;]-?ld\s+(\w+)(?:[\s;]|$)")
_LEXICON = re.compile(r"[\s;]-?lex\s+([\w.-]{1,40})(?:[\s;]|$)")
_SCORE = re.compile(r"[-+]?[0-9]{1,9}")
_COUNT = re.compile(r"[0-9]{1,9}")


class Cgp(NamedTuple):
    """`racks` and `scores` have the mover's first. An empty rack is one that is not known."""

    board: Board
    racks: tuple[bytes, ...]
    scores: tuple[int, ...]
    scoreless: int


def read_cgp(text: str, tiles: TileSet) -> Cgp:
    """Any field after the board may be left off. Operations are passed over."""
    rows, *fields = text.lstrip("\ufeff").split() or [""]
    board = _read_board(rows, tiles)
    names = fields.pop(0).split("/") if fields else []
    scores = _read_scores(fields.pop(0)) if _is_field(fields) else []
    scoreless = _read_scoreless(fields.pop(0)) if _is_field(fields) else 0
    players = max(len(names), len(scores), _FEWEST_PLAYERS)
    if players > _MOST_PLAYERS:
        raise BadInput(
            "A position has at most {most} racks and scores, not {players}.",
            most=_MOST_PLAYERS,
            players=players,
        )
    racks = [read_whole_rack(name, tiles, number) for number, name in enumerate(names, 1)]
    racks += [b""] * (players - len(racks))
    scores += [0] * (players - len(scores))
    return Cgp(board, tuple(racks), tuple(scores), scoreless)


def named_tiles(text: str, has_list: bool = False) -> TileSet | None:
    """The built-in set that the operation `ld` names, or else that of the lexicon in `lex`.

    A caller that `has_list` has its tiles too, unless `ld` names another built-in set.
    """
    found = _DISTRIBUTION.search(text)
    name = found[1] if found else None if has_list else distribution_for(named_lexicon(text))
    try:
        return tile_set_named(name) if name else None
    except BadInput:
        if has_list:
            return None
        raise BadInput(
            "This position is in {name:quoted} tiles, which are not built in. "
            "Choose a word list that has them.",
            name=name or "",
        ) from None


def named_lexicon(text: str) -> str | None:
    found = _LEXICON.search(text)
    return found[1] if found else None


def write_cgp(position: Cgp) -> str:
    tiles = position.board.tiles
    rows = "/".join(_write_row(row, tiles) for row in position.board.rows())
    racks = "/".join(write_tiles(rack, tiles) for rack in position.racks)
    fields = f"{rows} {racks} {'/'.join(map(str, position.scores))} {position.scoreless}"
    # Every reader takes the tiles to be English unless it is told.
    distribution = distribution_of(tiles)
    return fields if distribution in (None, "english") else f"{fields} ld {distribution};"


def read_whole_rack(text: str, tiles: TileSet, number: int | None = None) -> bytes:
    """A rack that a player could hold. A refusal calls it by its `number`."""
    name = Message("Rack {number}", number=number) if number else Message("The rack")
    try:
        rack = read_rack(text, tiles)
    except BadInput as error:
        raise _placed(name, error) from None
    if len(rack) > RACK_SIZE:
        raise BadInput(
            "{name} has {count} tiles, but a rack holds at most {most}.",
            name=name,
            count=len(rack),
            most=RACK_SIZE,
        )
    if (blanks := rack.count(BLANK)) > BLANKS:
        raise BadInput(
            "{name} has {blanks} blanks, but the game has only {most_blanks}.",
            name=name,
            blanks=blanks,
            most_blanks=BLANKS,
        )
    return rack


def _read_board(text: str, tiles: TileSet) -> Board:
    rows = text.split("/")
    if len(rows) != SIZE:
        raise BadInput(
            'A position starts with {size} rows between "/", but {text:quoted} has {count}.',
            size=SIZE,
            text=text,
            count=len(rows),
        )
    return Board(tiles, b"".join(_read_row(row, at, tiles) for at, row in enumerate(rows, 1)))


def _read_row(text: str, number: int, tiles: TileSet) -> bytes:
    row = bytearray()
    for is_gap, run in groupby(split_tiles(text), lambda name: name in "0123456789"):
        if is_gap:
            # Three digits are already too many for any row.
            digits = "".join(run)
            row += bytes(int(digits) if len(digits) < 3 else SIZE + 1)
        else:
            for name in run:
                if len(row) >= SIZE:
                    row.append(0)
                    break
                try:
                    row.append(read_tile(name, tiles))
                except BadInput as error:
                    square = Message(
                        "Row {row}, column {column}", row=number, column=COLUMNS[len(row)]
                    )
                    raise _placed(square, error) from None
        if len(row) > SIZE:
            raise BadInput(
                "Row {number}, {text:quoted}, has more than {size} squares.",
                number=number,
                text=text,
                size=SIZE,
            )
    if len(row) < SIZE:
        raise BadInput(
            "Row {number}, {text:quoted}, has {count} squares, not {size}.",
            number=number,
            text=text,
            count=len(row),
            size=SIZE,
        )
    return bytes(row)


def _write_row(row: bytes, tiles: TileSet) -> str:
    runs = groupby(row, bool)
    return "".join(write_tiles(run, tiles) if full else str(len([*run])) for full, run in runs)


def _is_field(rest: list[str]) -> bool:
    """Whether a number comes next, rather than the operations, which end in a semicolon."""
    return bool(rest) and not (_OPERATION.fullmatch(rest[0].rstrip(";")) and ";" in "".join(rest))


def _read_scores(text: str) -> list[int]:
    if not all(map(_SCORE.fullmatch, text.split("/"))):
        raise BadInput(
            "The scores must be whole numbers, such as 120/95, not {text:quoted}.", text=text
        )
    return list(map(int, text.split("/")))


def _read_scoreless(text: str) -> int:
    if not _COUNT.fullmatch(text):
        raise BadInput(
            "The scoreless turns must be a whole number from 0 up, not {text:quoted}.", text=text
        )
    return int(text)


def _placed(place: Message, error: BadInput) -> BadInput:
    return BadInput("{place}: {cause}", code=error.code, place=place, cause=error)

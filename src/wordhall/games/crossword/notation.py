"""Tiles, squares and moves as CGP and GCG write them.

A tile is upper case, and a blank is lower case on the board and `?` on a rack. A tile of several
letters is in brackets: `[CH]`, or `[ch]` for a blank. Where a letter has no capital, its blank is
marked instead: `[?か]`.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from wordhall.errors import BadInput
from wordhall.games.crossword.moves import Exchange, Pass, Play
from wordhall.search.crossword.grid import BLANK, DOWN, SIZE
from wordhall.words.tiles import NotATile, TileSet

COLUMNS = "ABCDEFGHIJKLMNO"

_TILE = re.compile(r"\[[^\[\]]+\]|.", re.DOTALL)
_START = re.compile(r"([0-9]{1,2})([A-Z])|([A-Z])([0-9]{1,2})")


def write_tiles(codes: Iterable[int], tiles: TileSet) -> str:
    return "".join(map(tile_names(tiles.letters).__getitem__, codes))


def split_tiles(text: str) -> list[str]:
    """Each character, or each group in brackets."""
    return _TILE.findall(unicodedata.normalize("NFC", text))


def read_tile(text: str, tiles: TileSet) -> int:
    """The code of a tile on the board. Accents fold where no tile has them."""
    if code := _codes(tiles.letters).get(text):
        return code
    name = text[1:-1] if text.startswith("[") and text.endswith("]") else text
    is_blank = name.startswith("?") or name.islower()
    return code_of(name.removeprefix("?") or text, tiles) | BLANK * is_blank


def code_of(letter: str, tiles: TileSet) -> int:
    """The code of the real tile with this letter, in any case."""
    spelling = tiles.spell(letter)
    if len(spelling) != 1:
        raise NotATile(letter)
    return spelling[0] + 1


def read_rack(text: str, tiles: TileSet) -> bytes:
    """Loose tiles in any case. Spaces may part them."""
    names = split_tiles("".join(text.split()))
    return bytes(BLANK if name == "?" else read_tile(name, tiles) & ~BLANK for name in names)


def read_word(text: str, tiles: TileSet) -> list[int | None]:
    """None stands for a dot: a tile that is played through."""
    return [None if name == "." else read_tile(name, tiles) for name in split_tiles(text)]


def start_at(row: int, column: int, *, down: bool = False) -> int:
    return DOWN + 16 * column + row if down else 16 * row + column


def square_of(start: int) -> tuple[int, int]:
    """Its row and column, from 0."""
    line, place = divmod(start % DOWN, 16)
    return (place, line) if start >= DOWN else (line, place)


def write_start(start: int) -> str:
    row, column = square_of(start)
    return f"{COLUMNS[column]}{row + 1}" if start >= DOWN else f"{row + 1}{COLUMNS[column]}"


def read_start(text: str) -> int:
    if match := _START.fullmatch(text.strip().upper()):
        row, column = int(match[1] or match[4]) - 1, match[2] or match[3]
        if 0 <= row < SIZE and column in COLUMNS:
            return start_at(row, COLUMNS.index(column), down=bool(match[3]))
    raise BadInput(
        "{text:quoted} is not a square. Rows are 1 to 15 and columns A to O: 8D runs "
        "across, and D8 down.",
        text=text,
    )


def read_move(text: str) -> Play | Exchange | Pass:
    match text.split():
        case ["-" | "pass" | "Pass" | "PASS"]:
            return Pass()
        case [swap] if swap.startswith("-"):
            return Exchange(swap[1:])
        case [at, word]:
            # Score sheets put the tiles that are played through in round brackets.
            return Play(at, re.sub(r"\(([^()]+)\)", r"\1", word))
    raise BadInput(
        'A move is a play ("8D QUIz"), an exchange ("-QV") or "-", not {text:quoted}.', text=text
    )


@lru_cache(maxsize=32)
def faces_of(letters: tuple[str, ...]) -> list[str | None]:
    """By a square's code, the capital that it shows, whether or not a blank stands for it."""
    return [tile_names(letters).get(code % BLANK) for code in range(2 * BLANK)]


@lru_cache(maxsize=32)
def tile_names(letters: tuple[str, ...]) -> dict[int, str]:
    names = {BLANK: "?"}
    for code, letter in enumerate(letters, 1):
        capital = _capital(letter, letters)
        blank = f"?{letter}" if capital == letter else letter
        for key, name in ((code, capital), (code | BLANK, blank)):
            names[key] = name if len(name) == 1 else f"[{name}]"
    return names


@lru_cache(maxsize=32)
def _codes(letters: tuple[str, ...]) -> dict[str, int]:
    return {name: code for code, name in tile_names(letters).items() if code != BLANK}


def _capital(letter: str, letters: tuple[str, ...]) -> str:
    """The letter itself where its capital would read back as another, as ß would."""
    if "ı" in letters and {"i", "ı"} & {*letter}:
        return letter.replace("i", "İ").upper()
    return letter.upper() if letter.upper().lower() == letter else letter

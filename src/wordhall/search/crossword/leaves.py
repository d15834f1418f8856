"""Where tables of leave values are kept, and which one serves a word list."""

import hashlib
import sys
import zlib
from array import array
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from wordhall.disk import replace_file
from wordhall.folders import data_folder
from wordhall.search.crossword.rack_kernel import LeaveTable
from wordhall.words.tiles import ENGLISH, TileSet
from wordhall.words.word_list import WordList

SHIPPED = Path(__file__).with_name("english.leaves")
# With more kinds of tile than this, the rarest count as one, to keep a table to a few megabytes.
_MOST_KINDS = 34
_FORMAT = b"wordhall leaves 1\n"


def leaves_for(words: WordList, tiles: TileSet) -> LeaveTable | None:
    """The list's own table; or else the shipped one; or else the newest for the same tiles.

    A damaged file is passed over.
    """
    own, kinds = table_path(words, tiles), kinds_of(tiles)
    paths = [own]
    if _family(tiles) == _family(ENGLISH):
        paths.append(SHIPPED)
    with suppress(OSError):
        paths += sorted(own.parent.glob("*.leaves"), key=lambda path: -path.stat().st_mtime)
    for path in paths:
        with suppress(OSError, ValueError, zlib.error):
            return _read(path, path.stat().st_mtime_ns, kinds)
    return None


def table_path(words: WordList, tiles: TileSet) -> Path:
    return data_folder() / "leaves" / _family(tiles) / f"{words.version}.leaves"


def kinds_of(tiles: TileSet) -> bytes:
    by_count = sorted(range(len(tiles.letters)), key=lambda tile: -tiles.counts[tile])
    distinct = sorted(by_count[:_MOST_KINDS])
    rare = distinct.index(by_count[len(distinct) - 1])
    kinds = [distinct.index(tile) if tile in distinct else rare for tile in range(len(by_count))]
    return bytes([*kinds, len(distinct)])


@lru_cache(maxsize=2)
def zeros(kinds: bytes) -> LeaveTable:
    return LeaveTable(kinds)


def write_table(table: LeaveTable, path: Path) -> None:
    """After its format and kinds come all the low bytes, then all the high: they pack better so."""
    data = _little_endian(table.data)
    replace_file(path, zlib.compress(_FORMAT + table.kinds + data[0::2] + data[1::2], 9))


@lru_cache(maxsize=4)
def _read(path: Path, _changed: int, kinds: bytes) -> LeaveTable:
    content = zlib.decompress(path.read_bytes())
    if not content.startswith(_FORMAT + kinds):
        raise ValueError("not a table for these tiles")
    halves = content[len(_FORMAT + kinds) :]
    data = bytearray(len(halves))
    data[0::2], data[1::2] = halves[: len(halves) // 2], halves[len(halves) // 2 :]
    return LeaveTable(kinds, _little_endian(bytes(data)))


def _little_endian(data: bytes) -> bytes:
    values = array("h", data)
    if sys.byteorder == "big":
        values.byteswap()
    return values.tobytes()


def _family(tiles: TileSet) -> str:
    """Edited counts and values still leave a table far better than none."""
    return f"{tiles.language}-{hashlib.sha256(' '.join(tiles.letters).encode()).hexdigest()[:8]}"

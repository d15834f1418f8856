"""The disk cache of built word lists. It is disposable: a damaged or missing file is rebuilt."""

import hashlib
import json
import mmap
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path

from wordhall.disk import replace_file
from wordhall.folders import cache_folder
from wordhall.version import __version__
from wordhall.words.graph_kernel import WordGraph
from wordhall.words.tiles import TileSet
from wordhall.words.word_list import WordList

Built = tuple[WordList, str]
"""A list, and the warning that reading its file gave, if any."""

# Raise this with any change to the graph's layout or to what the readers make of a file.
_FORMAT = 6
_FILES_KEPT = 32


def cached(key: str, tiles: TileSet | None, build: Callable[[], Built]) -> Built:
    """The list known as `key`, from the cache; or built now, and cached if the disk allows.

    Without `tiles` it has those that it was built with.
    """
    path = cache_folder() / "graphs" / f"{key}-{__version__}-{_FORMAT}.graph"
    with suppress(OSError, ValueError):
        return _map(path, tiles)
    built = build()
    with suppress(OSError, ValueError):
        _write(path, *built)
        _prune(path.parent)
        return _map(path, tiles)
    return built


def key_of(data: bytes, tiles: TileSet | str | None, encoding: str | None = None) -> str:
    digest = hashlib.sha256(data)
    spelled_in = (tiles.language, tiles.letters) if isinstance(tiles, TileSet) else tiles
    digest.update(ascii((spelled_in, encoding)).encode())
    return digest.hexdigest()[:32]


def _map(path: Path, tiles: TileSet | None) -> Built:
    """A file is a CRC-32 of the rest in 8 bytes, a line of JSON, and the graph."""
    with path.open("rb") as file:
        mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    content = memoryview(mapped)
    if len(content) < 16 or zlib.crc32(content[8:]) != int.from_bytes(content[:8]):
        raise ValueError("a damaged cache file")
    graph_start = mapped.find(b"\n", 8) + 1
    version, size, warning, language, *table = json.loads(mapped[8:graph_start])
    tiles = tiles or TileSet(language, *map(tuple, table))
    graph = WordGraph(content[graph_start:], len(tiles.letters))
    return WordList(tiles, version, size, graph), warning


def _write(path: Path, words: WordList, warning: str) -> None:
    header = json.dumps([words.version, words.size, warning, *astuple(words.tiles)]).encode()
    # Padded, so that the nodes are aligned.
    content = header + b" " * (7 - len(header) % 8) + b"\n" + words.graph.buffer
    replace_file(path, zlib.crc32(content).to_bytes(8) + content)


def _prune(folder: Path) -> None:
    newest_first = sorted(folder.iterdir(), key=lambda path: path.stat().st_atime, reverse=True)
    for path in newest_first[_FILES_KEPT:]:
        path.unlink()

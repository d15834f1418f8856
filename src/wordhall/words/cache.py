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
from wordhall.words.definitions import Definitions
from wordhall.words.graph_kernel import WordGraph
from wordhall.words.tiles import TileSet
from wordhall.words.word_list import WordList

Built = tuple[WordList, str]
"""A list, and the warning that reading its file gave, if any."""

# Raise this with any change to the graph's layout or to what the readers make of a file.
_FORMAT = 7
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
        return _map(path, tiles)
    return built


def cached_definitions(version: str, size: int, load: Callable[[], Definitions]) -> Definitions:
    """Mapped from the cache, so that processes share them, and none holds what it does not read."""
    with suppress(OSError, ValueError):
        return _map_definitions(version, size)
    loaded = load()
    with suppress(OSError, ValueError):
        _write_checked(_definitions_path(version), bytes(loaded.packed))
        return _map_definitions(version, size)
    return loaded


def key_of(data: bytes, tiles: TileSet | str | None, encoding: str | None = None) -> str:
    digest = hashlib.sha256(data)
    spelled_in = (tiles.language, tiles.letters) if isinstance(tiles, TileSet) else tiles
    digest.update(ascii((spelled_in, encoding)).encode())
    return digest.hexdigest()[:32]


def _map(path: Path, tiles: TileSet | None) -> Built:
    """After its check, a file is a line of JSON, and the graph."""
    mapped = _map_checked(path)
    graph_start = mapped.find(b"\n", 8) + 1
    version, size, warning, defined, language, *table = json.loads(mapped[8:graph_start])
    tiles = tiles or TileSet(language, *map(tuple, table))
    graph = WordGraph(memoryview(mapped)[graph_start:], len(tiles.letters))
    return WordList(tiles, version, size, graph, defined and _map_definitions(*defined)), warning


def _map_definitions(version: str, size: int) -> Definitions:
    return Definitions(version, size, memoryview(_map_checked(_definitions_path(version)))[8:])


def _definitions_path(version: str) -> Path:
    return cache_folder() / "definitions" / version


def _map_checked(path: Path) -> mmap.mmap:
    """A file begins with a CRC-32 of the rest, in 8 bytes."""
    with path.open("rb") as file:
        mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    content = memoryview(mapped)
    if len(content) < 16 or zlib.crc32(content[8:]) != int.from_bytes(content[:8]):
        raise ValueError("a damaged cache file")
    return mapped


def _write(path: Path, words: WordList, warning: str) -> None:
    if own := words.definitions:
        _write_checked(_definitions_path(own.version), bytes(own.packed))
    facts = [words.version, words.size, warning, own and (own.version, own.size)]
    header = json.dumps([*facts, *astuple(words.tiles)]).encode()
    # Padded, so that the nodes are aligned.
    _write_checked(path, header + b" " * (7 - len(header) % 8) + b"\n" + words.graph.buffer)


def _write_checked(path: Path, content: bytes) -> None:
    replace_file(path, zlib.crc32(content).to_bytes(8) + content)
    _prune(path.parent)


def _prune(folder: Path) -> None:
    newest_first = sorted(folder.iterdir(), key=lambda path: path.stat().st_atime, reverse=True)
    for path in newest_first[_FILES_KEPT:]:
        path.unlink()

"""Anki's .apkg: a ZIP of an SQLite file and media, trusted no more than any other upload."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import IO
from unicodedata import normalize
from urllib.parse import unquote
from zipfile import ZipFile

from wordhall.errors import BadInput
from wordhall.words.decks.media import LARGEST_MEDIA
from wordhall.words.files.streams import MEGABYTE

# Newest first: beside a newer one, collection.anki2 only asks its reader to update Anki.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_LARGEST_INDEX = 32 * MEGABYTE


class Package:
    """`collection` is None in a ZIP of another kind."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive, self._names = archive, set(archive.namelist())
        self.collection = next((name for name in _COLLECTIONS if name in self._names), None)
        self._is_newest = self.collection == _COLLECTIONS[0]

    @contextmanager
    def open(self, entry: str) -> Iterator[IO[bytes]]:
        """In the newest kind, each entry is packed again, with no size stated."""
        import zstandard

        with self._archive.open(entry) as packed:
            unpacker = zstandard.ZstdDecompressor()
            try:
                yield (
                    unpacker.stream_reader(packed, read_across_frames=True)
                    if self._is_newest
                    else packed
                )
            except zstandard.ZstdError:
                raise damaged() from None

    def media(self, called: str) -> bytes | None:
        """At most one byte past the limit."""
        names = (normalize("NFC", each) for each in (called, unquote(called)))
        entry = next(filter(None, map(self._entries.get, names)), "")
        return self._read(entry, LARGEST_MEDIA + 1)

    def _read(self, entry: str, most: int) -> bytes | None:
        if entry not in self._names:
            return None
        with self.open(entry) as content:
            return content.read(most)

    @cached_property
    def _entries(self) -> dict[str, str]:
        """The ZIP's entry for each file's name."""
        index = self._read("media", _LARGEST_INDEX) or b""
        try:
            if self._is_newest:
                files = (protobuf_fields(each, 1)[0].decode() for each in protobuf_fields(index, 1))
                return {normalize("NFC", name): str(entry) for entry, name in enumerate(files)}
            return {normalize("NFC", name): at for at, name in json.loads(index or b"{}").items()}
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise BadInput("The Anki package is damaged: its media cannot be listed.") from None


def protobuf_fields(message: bytes, wanted: int) -> list[bytes]:
    """The texts or messages in one field. Damage raises `ValueError` or `IndexError`."""
    found, at = [], 0

    def number() -> int:
        nonlocal at
        value = 0
        for shift in range(0, 70, 7):
            value |= (message[at] & 0x7F) << shift
            at += 1
            if message[at - 1] < 0x80:
                return value
        raise ValueError("an endless number")

    while at < len(message):
        field, wire_type = divmod(number(), 8)
        size = {1: 8, 5: 4}.get(wire_type) or number()
        if wire_type == 2 and field == wanted:
            found.append(message[at : at + size])
        at += size if wire_type else 0
    return found


def damaged() -> BadInput:
    return BadInput("The Anki package is damaged: its notes cannot be read.")

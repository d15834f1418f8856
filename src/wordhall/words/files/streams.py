"""Opening the files that users bring, with a plain message for each way that it can fail."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike, fspath
from typing import Any, BinaryIO

from wordhall.errors import BadInput, TooLarge, printable
from wordhall.folders import expand_home

FilePath = str | PathLike[str]

MEGABYTE = 1 << 20
LARGEST_LIST = 200 * MEGABYTE

_PIECE = MEGABYTE // 4
_GZIP = b"\x1f\x8b"


@contextmanager
def open_file(path: FilePath) -> Iterator[BinaryIO]:
    """The file, open for reading. A `BadInput` raised while it is open gets the file's name."""
    name = printable(fspath(path))
    if not name:
        raise BadInput("The file's name is empty.")
    try:
        with expand_home(path).open("rb") as stream:
            yield stream
    except FileNotFoundError:
        raise BadInput(f"{name}: There is no such file.") from None
    except IsADirectoryError:
        raise BadInput(f"{name}: This is a folder, not a file.") from None
    except OSError as error:
        raise BadInput(f"{name}: The file cannot be read: {error.strerror or error}.") from None
    except BadInput as error:
        kind = TooLarge if isinstance(error, TooLarge) else BadInput
        raise kind(f"{name}: {error}", code=error.code) from None


def read_up_to(stream: BinaryIO, limit: int) -> bytes:
    """All of a stream, refused once it passes `limit` bytes."""
    if stream.seekable():
        check_size(stream, limit)
    content = io.BytesIO()  # Joining the pieces would take twice the memory.
    content.writelines(_capped(iter(lambda: stream.read(MEGABYTE), b""), limit))
    return content.getvalue()


def check_size(stream: BinaryIO, limit: int) -> None:
    """Refuses a seekable stream that has more than `limit` bytes left, without reading it."""
    start = stream.tell()
    size = stream.seek(0, io.SEEK_END) - start
    stream.seek(start)
    if size > limit:
        raise too_large(limit)


def chunks(stream: BinaryIO, limit: int | None = None) -> Iterator[bytes]:
    """The content in pieces, unpacked if it is gzipped, and refused once it passes `limit`."""
    pieces = _unpacked(stream)
    return pieces if limit is None else _capped(pieces, limit)


def too_large(limit: int) -> BadInput:
    size = f"{limit // MEGABYTE} MB" if limit >= MEGABYTE else f"{limit // 1024} KB"
    return TooLarge(f"The file is larger than the limit of {size}.")


def _capped(pieces: Iterator[bytes], limit: int) -> Iterator[bytes]:
    size = 0
    for piece in pieces:
        size += len(piece)
        if size > limit:
            raise too_large(limit)
        yield piece


def _unpacked(stream: BinaryIO) -> Iterator[bytes]:
    if isinstance(stream, io.BufferedReader):
        yield from _unpacked_buffer(stream)
        return
    buffered = io.BufferedReader(stream)  # type: ignore[type-var]
    try:
        yield from _unpacked_buffer(buffered)
    finally:
        if not buffered.closed:
            buffered.detach()  # Or it would close the caller's stream.


def _unpacked_buffer(buffered: "io.BufferedReader[Any]") -> Iterator[bytes]:
    if not buffered.peek(2).startswith(_GZIP):
        yield from _pieces(buffered)
        return
    import gzip
    import zlib

    try:
        with gzip.GzipFile(fileobj=buffered, mode="rb") as unpacked:
            yield from _pieces(unpacked)
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise BadInput("The gzip file is damaged or cut short.") from None


def _pieces(stream: io.BufferedIOBase) -> Iterator[bytes]:
    """Each ends with a line if it can, so that none stops in the middle of a character."""
    return iter(lambda: stream.read(_PIECE) + stream.readline(_PIECE), b"")


@contextmanager
def unpacked_file(stream: BinaryIO, limit: int | None) -> Iterator[BinaryIO]:
    """A file to seek in. A gzip goes to disk first, so that one past the limit costs no memory."""
    if stream.seekable() and not stream.tell() and not head_of(stream).startswith(_GZIP):
        if limit:
            check_size(stream, limit)
        yield stream
        return
    from tempfile import TemporaryFile

    with TemporaryFile() as file:
        file.writelines(chunks(stream, limit))
        file.seek(0)
        yield file


def head_of(file: BinaryIO) -> bytes:
    head = file.read(8)
    file.seek(0)
    return head

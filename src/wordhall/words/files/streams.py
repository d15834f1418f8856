"""Opening the files that users bring, with a plain message for each way that it can fail."""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike, fspath
from typing import BinaryIO, cast

from wordhall.errors import BadInput, TooLarge, printable
from wordhall.folders import expand_home
from wordhall.messages import Message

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
        raise BadInput("{name}: There is no such file.", name=name) from None
    except IsADirectoryError:
        raise BadInput("{name}: This is a folder, not a file.", name=name) from None
    except OSError as error:
        raise BadInput(
            "{name}: The file cannot be read: {cause}.", name=name, cause=error.strerror or error
        ) from None
    except BadInput as error:
        kind = TooLarge if isinstance(error, TooLarge) else BadInput
        raise kind(Message("{place}: {cause}", place=name, cause=error), code=error.code) from None


def read_up_to(stream: BinaryIO, limit: int) -> bytes:
    """All of a stream, refused once it passes `limit` bytes."""
    _check_size(stream, limit)
    content = io.BytesIO()  # Joining the pieces would take twice the memory.
    content.writelines(_pieces(stream, limit))
    return content.getvalue()


def chunks(stream: BinaryIO, limit: int | None = None) -> Iterator[bytes]:
    """The content in pieces, unpacked if it is gzipped, and refused once it passes `limit`."""
    with unpacked_file(stream, limit) as file:
        yield from _pieces(file, None)


@contextmanager
def unpacked_file(stream: BinaryIO, limit: int | None) -> Iterator[BinaryIO]:
    """A file to seek in. A gzip goes to disk first, so that one past the limit costs no memory."""
    if not stream.seekable() or stream.tell():
        with _copied(stream, limit) as copy, unpacked_file(copy, limit) as file:
            yield file
    elif head_of(stream).startswith(_GZIP):
        with _copied(cast(BinaryIO, gzip.GzipFile(fileobj=stream, mode="rb")), limit) as file:
            yield file
    else:
        _check_size(stream, limit)
        yield stream


def head_of(file: BinaryIO) -> bytes:
    head = file.read(8)
    file.seek(0)
    return head


def too_large(limit: int) -> BadInput:
    if limit < MEGABYTE:
        return TooLarge("The file is larger than the limit of {most} KB.", most=limit // 1024)
    return TooLarge("The file is larger than the limit of {most} MB.", most=limit // MEGABYTE)


def _check_size(stream: BinaryIO, limit: int | None) -> None:
    """Without reading the stream, where it can seek."""
    if limit and stream.seekable():
        if stream.seek(0, io.SEEK_END) > limit:
            raise too_large(limit)
        stream.seek(0)


@contextmanager
def _copied(stream: BinaryIO, limit: int | None) -> Iterator[BinaryIO]:
    from tempfile import TemporaryFile

    with TemporaryFile() as file:
        try:
            file.writelines(_pieces(stream, limit))
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise BadInput("The gzip file is damaged or cut short.") from None
        file.seek(0)
        yield file


def _pieces(stream: BinaryIO, limit: int | None) -> Iterator[bytes]:
    """Each ends with a line if it can, so that none stops in the middle of a character."""
    size = 0
    while piece := stream.read(_PIECE) + stream.readline(_PIECE):
        if limit and (size := size + len(piece)) > limit:
            raise too_large(limit)
        yield piece

"""Opening the ZIP files that workbooks and Anki packages come in."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, BinaryIO

from wordhall.disk import is_full_disk
from wordhall.errors import BadInput, TooLarge
from wordhall.words.files.streams import MEGABYTE

if TYPE_CHECKING:
    from zipfile import ZipFile


def is_zip(head: bytes) -> bool:
    return head.startswith((b"PK\x03\x04", b"PK\x05\x06"))


@contextmanager
def open_zip(stream: BinaryIO) -> Iterator["ZipFile"]:
    """The archive. Damage that shows while it is open, too, becomes `BadInput`."""
    import struct
    import zipfile
    import zlib

    try:
        with zipfile.ZipFile(stream) as archive:
            for part in archive.infolist():
                if part.flag_bits & 1:
                    raise BadInput("The ZIP file is locked with a password.")
                # `zipfile` cannot unpack the other methods a little at a time.
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise BadInput("The ZIP file is damaged, or packed in an unusual way.")
            yield archive
    except BadInput:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        struct.error,
        EOFError,
        NotImplementedError,
        OSError,
        OverflowError,
        ValueError,
    ) as error:
        if is_full_disk(error):  # while a part was unpacked, through no fault of the file
            raise
        raise BadInput("The ZIP file is damaged or cut short.") from None


def check_unpacked_size(size: int, limit: int) -> None:
    if size > limit:
        raise TooLarge(
            "Unpacked, the file is larger than the limit of {most:,} MB.", most=limit // MEGABYTE
        )

"""A backup on disk: an SQLite file that appears whole or not at all, with a checksum."""

import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from wordhall.errors import BadInput, printable

# SQLite's header. Its "user version" is free for programs to use, and holds our checksum: SQLite's
# own checks find a broken structure, but not a changed byte within a value.
_MAGIC = b"SQLite format 3\0"
_HEADER_BYTES = 100
_CHECKSUM = slice(60, 64)
_JOURNAL_MODE, _WRITE_AHEAD = 18, 2


@contextmanager
def drafting(path: Path, replacing: bool) -> Iterator[Path]:
    """An empty file that only its owner can read. It becomes `path` if the block succeeds."""
    name = printable(str(path))
    try:
        if path.is_dir():
            raise BadInput("{name} is a folder: give the name of a file.", name=name)
        if Path(f"{path}-wal").exists():
            raise BadInput("{name} is a database in use: give another name.", name=name)
        if not replacing and os.path.lexists(path):
            raise FileExistsError
        with tempfile.TemporaryDirectory(prefix=".wordhall-backup-", dir=path.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(0o600)
            yield draft
            _seal(draft)
            _publish(draft, path, replacing)
    except FileExistsError:
        raise BadInput("{name} exists already. Add --force to replace it.", name=name) from None
    except OSError as error:
        raise BadInput(
            "{name} cannot be written: {reason}.", name=name, reason=error.strerror
        ) from None


def check_seal(path: Path) -> None:
    """A site's own file has no checksum, and a backup that a site has run on has outgrown it."""
    name = printable(str(path))
    try:
        with path.open("rb") as file:
            header = file.read(_HEADER_BYTES)
            if len(header) < _HEADER_BYTES or not header.startswith(_MAGIC):
                raise BadInput("{name} is not a Wordhall backup.", name=name)
            is_sealed = any(header[_CHECKSUM]) and header[_JOURNAL_MODE] != _WRITE_AHEAD
            if is_sealed and header[_CHECKSUM] != _checksum(file):
                raise BadInput(
                    "{name} is damaged or cut short, or is not a Wordhall backup.", name=name
                )
    except OSError as error:
        raise BadInput(
            "{name} cannot be read: {reason}.", name=name, reason=error.strerror
        ) from None


def _checksum(file: BinaryIO) -> bytes:
    file.seek(_HEADER_BYTES)
    total = 0
    while block := file.read(1 << 20):
        total = zlib.crc32(block, total)
    return (total or 1).to_bytes(4)


def _seal(draft: Path) -> None:
    with draft.open("r+b") as file:
        checksum = _checksum(file)
        file.seek(_CHECKSUM.start)
        file.write(checksum)
        file.flush()
        os.fsync(file.fileno())


def _publish(draft: Path, path: Path, replacing: bool) -> None:
    if replacing:
        draft.replace(path)
    else:
        try:
            # Unlike a rename, a link fails if the name has been taken meanwhile.
            path.hardlink_to(draft)
        except OSError:
            if os.path.lexists(path):
                raise FileExistsError from None
            draft.rename(path)  # some file systems have no links
    # Not every system can flush a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)

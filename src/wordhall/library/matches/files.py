"""What a match leaves on the disk: each game's record, and its turns."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordhall.disk import replace_file
from wordhall.errors import BadInput, printable
from wordhall.folders import expand_home
from wordhall.words.files.streams import FilePath


def save_record(path: Path, record: str) -> None:
    with _writing(path):
        replace_file(path, record.encode())


@contextmanager
def turns_file(name: FilePath) -> Iterator[Callable[[str], None]]:
    """What adds a game's lines. However the match ends, the file holds only whole games."""
    path = expand_home(name)
    with _writing(path):
        file = path.open("ab", buffering=0)

    def add(lines: str) -> None:
        left, size = lines.encode(), os.fstat(file.fileno()).st_size
        try:
            with _writing(path):
                while left:
                    left = left[file.write(left) :]
        except BaseException:
            with suppress(OSError):  # A pipe cannot be cut back.
                file.truncate(size)
            raise

    with file:
        if path.is_file() and path.stat().st_size:
            raise BadInput(f"{printable(str(path))} already exists. Name a new file for the turns.")
        yield add


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise BadInput(f"{printable(str(path))} cannot be written: {error.strerror}.") from None

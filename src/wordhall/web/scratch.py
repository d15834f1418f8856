"""The folder for a server's temporary files. The next start clears that of one that was killed."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_PREFIX = "wordhall-server-"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """From now on, this process and its children keep their temporary files in it."""
    _clear_abandoned()
    with tempfile.TemporaryDirectory(prefix=_PREFIX) as home, FileLock(Path(home, "lock")):
        # Made under the lock, so that a folder with it and a free lock is surely abandoned.
        (files := Path(home, "files")).mkdir()
        os.environ["TMPDIR"] = tempfile.tempdir = str(files)
        yield files


def _clear_abandoned() -> None:
    for files in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*/files"):
        # A running server holds its lock, and another user's folder cannot be opened.
        with suppress(OSError):
            with FileLock(files.with_name("lock"), timeout=0):
                shutil.rmtree(files)
            shutil.rmtree(files.parent)

"""Reading a file that a player sent, with progress."""

import io
import time
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO

from wordhall.runtime.processes import Progress, Reporter

_QUICK_BYTES = 128 * 1024
_REPORT_SECONDS = 0.25


@dataclass(frozen=True)
class UploadedFile:
    """`name` is what the file was called where it came from. It serves only as a title."""

    path: Path
    name: str = ""

    @property
    def title(self) -> str:
        return title_from(self.name)

    @property
    def is_long(self) -> bool:
        """A packed file may be far larger than it looks."""
        with self.path.open("rb") as file:
            is_packed = file.read(2) in (b"PK", b"\x1f\x8b", b"\xd0\xcf")  # ZIP, gzip, xls
        return is_packed or self.path.stat().st_size > _QUICK_BYTES

    def open(self, report: Reporter) -> BinaryIO:
        return io.BufferedReader(_Reporting(self.path, report))


def title_from(file_name: str) -> str:
    stem = PurePosixPath(file_name.removesuffix(".gz")).stem
    return "".join(filter(str.isprintable, stem)).strip()[:100] or "My words"


class _Reporting(io.FileIO):
    def __init__(self, path: Path, report: Reporter) -> None:
        super().__init__(path)
        self._size, self._report = path.stat().st_size or 1, report
        self._reported = time.monotonic()

    def readinto(self, buffer: Any) -> int | None:
        if (now := time.monotonic()) - self._reported > _REPORT_SECONDS:
            self._reported = now
            self._report(Progress("reading", round(min(1, self.tell() / self._size), 3)))
        return super().readinto(buffer)

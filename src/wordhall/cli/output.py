"""Writing an export to standard output or to a file."""

import io
import os
import sys
from collections.abc import Iterable

from wordhall.errors import BadInput, printable
from wordhall.folders import expand_home


def write_out(pieces: Iterable[str], file: str | None) -> None:
    """Always UTF-8. A file that exists is replaced only once the new one is whole."""
    if file is None or file == "-":
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        sys.stdout.writelines(pieces)
        return
    path = expand_home(file)
    draft = path.parent / f".{path.name}.{os.getpid()}"
    try:
        try:
            with draft.open("w", encoding="utf-8", newline="") as stream:
                stream.writelines(pieces)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"{printable(file)} cannot be written: {error.strerror}.") from None

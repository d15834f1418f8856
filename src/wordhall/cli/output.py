"""Writing an export to standard output or to a file."""

import io
import sys
from collections.abc import Iterable

from wordhall.errors import BadInput, printable
from wordhall.folders import expand_home
from wordhall.words.files import replace_file


def write_out(pieces: Iterable[str], file: str | None) -> None:
    """Always UTF-8. A file that exists is replaced only once the new one is whole."""
    if file is None or file == "-":
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")
        sys.stdout.writelines(pieces)
        return
    path, content = expand_home(file), "".join(pieces).encode()
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # a pipe or a device
        else:
            path.resolve().parent.stat()  # a mistyped folder is not made
            replace_file(path.resolve(), content)
    except OSError as error:
        raise BadInput(f"{printable(file)} cannot be written: {error.strerror}.") from None

"""Writing an export to standard output or to a file."""

import sys
from collections.abc import Iterable

from wordhall.disk import replace_file
from wordhall.errors import BadInput, printable
from wordhall.folders import expand_home


def write_out(pieces: Iterable[str | bytes], file: str | None) -> None:
    """Text is always UTF-8. A file that exists is replaced only once the new one is whole."""
    encoded = (piece.encode() if isinstance(piece, str) else piece for piece in pieces)
    if file is None or file == "-":
        sys.stdout.buffer.writelines(encoded)
        return
    path, content = expand_home(file), b"".join(encoded)
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # a pipe or a device
        else:
            path.resolve().parent.stat()  # a mistyped folder is not made
            replace_file(path.resolve(), content)
    except OSError as error:
        raise BadInput(f"{printable(file)} cannot be written: {error.strerror}.") from None

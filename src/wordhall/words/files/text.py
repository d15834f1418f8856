"""Reading text as people save it: any encoding and line ending, as a stream."""

import codecs
import io
from collections.abc import Iterable, Iterator
from itertools import chain

from wordhall.errors import BadInput, TooLarge

# Byte-order marks (joined files have several), zero-width spaces, soft hyphens, DOS's end of file.
_INVISIBLE = "\ufeff\u200b\u2060\xad\x1a"

# DOS pages whose Greek letters fit a few of Windows' accents too well. cp850 has their Latin ones.
_UNLIKELY = "cp437", "cp860", "cp861", "cp863", "cp865"


class TextReader:
    """Decodes pieces of a file. `encoding` is settled by the first piece that is not ASCII."""

    def __init__(self, pieces: Iterable[bytes], encoding: str | None = None) -> None:
        if encoding is not None:
            try:
                "".encode(encoding)
                codecs.lookup(encoding)
            except (LookupError, ValueError):
                raise BadInput(
                    "{encoding:quoted} is not a known text encoding.", encoding=encoding
                ) from None
        self._pieces = pieces
        self._encoding = encoding

    @property
    def encoding(self) -> str:
        return self._encoding or "utf-8"

    def read(self) -> str:
        return "".join(self.pieces())

    def lines(self) -> Iterator[str]:
        """Each line without its ending, blank ones too, so that lines can be counted."""
        return chain.from_iterable(map(lines_of, whole_lines(self.pieces())))

    def pieces(self) -> Iterator[str]:
        """The text, with LF for every line ending."""
        endings = io.IncrementalNewlineDecoder(None, translate=True)
        try:
            for text in self._decoded():
                for invisible in _INVISIBLE:
                    text = text.replace(invisible, "")
                yield endings.decode(text)
        except UnicodeError:
            raise BadInput(
                "The file is damaged, or is not all {encoding} text.", encoding=self.encoding
            ) from None
        yield endings.decode("", final=True)

    def _decoded(self) -> Iterator[str]:
        pieces = iter(self._pieces)
        for piece in pieces:
            encoding = self._encoding or _encoding_of(piece)
            if encoding != "ascii":
                self._encoding = encoding
                yield from codecs.iterdecode(chain([piece], pieces), encoding)
            else:
                yield piece.decode(encoding)


def _encoding_of(data: bytes) -> str:
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data) + 1, compat_names=False, exclude_encodings=_UNLIKELY
    )["encoding"]
    if found is None:
        raise BadInput("This is a binary file, not text.", code="not_text")
    return found


def whole_lines(pieces: Iterable[str], longest_line: int | None = None) -> Iterator[str]:
    """The same text, in runs that end where a line does."""
    unfinished: list[str] = []
    for text in pieces:
        whole, ending, rest = text.rpartition("\n")
        if ending:
            yield "".join([*unfinished, whole, ending])
            unfinished.clear()
        unfinished.append(rest)
        if longest_line and sum(map(len, unfinished)) > longest_line:
            raise TooLarge("A line is past the limit of {most:,} characters.", most=longest_line)
    if last := "".join(unfinished):
        yield last


def lines_of(block: str) -> list[str]:
    return block.removesuffix("\n").split("\n")

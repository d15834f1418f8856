"""Reading text as people save it: any common encoding and line ending, as a stream."""

import codecs
import io
from collections.abc import Iterable, Iterator
from itertools import chain

from wordhall.errors import BadInput, TooLarge, quote
from wordhall.words.encoding import narrow_encoding, not_text, wide_encoding

# Byte-order marks (joined files have several), zero-width spaces, soft hyphens, DOS's end of file.
_INVISIBLE = "\ufeff\u200b\u2060\xad\x1a"
_CONTROLS = "\x00\x01\x02\x03\x04\x05\x06\x07\x08"


class TextReader:
    """Decodes pieces of a file. `encoding` is settled by the first piece that is not ASCII."""

    def __init__(
        self, pieces: Iterable[bytes], encoding: str | None = None, longest_line: int | None = None
    ) -> None:
        if encoding is not None:
            try:
                "".encode(encoding)
                codecs.lookup(encoding)
            except (LookupError, ValueError):
                raise BadInput(f"{quote(encoding)} is not a known text encoding.") from None
        self._pieces = iter(pieces)
        self._encoding = encoding
        self._longest_line = longest_line

    @property
    def encoding(self) -> str:
        return self._encoding or "utf-8"

    def read(self) -> str:
        return "".join(self.blocks())

    def lines(self) -> Iterator[str]:
        """Each line without its ending, blank ones too, so that lines can be counted."""
        return chain.from_iterable(block.removesuffix("\n").split("\n") for block in self.blocks())

    def blocks(self) -> Iterator[str]:
        """Runs of whole lines, with LF for every line ending."""
        endings = io.IncrementalNewlineDecoder(None, translate=True)
        unfinished: list[str] = []
        for text in self._decoded():
            if any(control in text for control in _CONTROLS):
                raise not_text()
            for invisible in _INVISIBLE:
                text = text.replace(invisible, "")
            whole, ending, rest = endings.decode(text).rpartition("\n")
            if ending:
                yield "".join([*unfinished, whole, ending])
                unfinished.clear()
            unfinished.append(rest)
            if self._longest_line and sum(map(len, unfinished)) > self._longest_line:
                raise TooLarge(f"A line is past the limit of {self._longest_line:,} characters.")
        if last := "".join(unfinished) + endings.decode("", final=True):
            yield last

    def _decoded(self) -> Iterator[str]:
        piece = next(self._pieces, b"")
        self._encoding = self._encoding or wide_encoding(piece)
        while self._encoding is None and piece.isascii():
            if not piece:
                return
            yield piece.decode("ascii")
            piece = next(self._pieces, b"")
        if self._encoding is None:
            if b"\0" in piece:
                raise not_text()
            piece += next(self._pieces, b"")
            self._encoding = narrow_encoding(piece)
        decoder = codecs.getincrementaldecoder(self._encoding)()
        try:
            for each in chain([piece], self._pieces):
                yield decoder.decode(each)
            yield decoder.decode(b"", final=True)
        except UnicodeError:
            raise BadInput(f"The file is damaged, or is not all {self._encoding} text.") from None

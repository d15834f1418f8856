"""A page as sentences, each in pieces: its words, and what stands between them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from wordhall.words.dictionaries.dictionary import Token
from wordhall.words.dictionaries.shelf import Shelf
from wordhall.words.headwords import key_of
from wordhall.words.texts.pages import sentences_in
from wordhall.words.texts.ruby import Ruby, parted


@dataclass(frozen=True)
class Run:
    """Plain text, perhaps with a reading over it."""

    text: str
    ruby: str | None = None


@dataclass(frozen=True)
class Piece:
    """It is a word if it has a `token`."""

    runs: tuple[Run, ...]
    token: Token | None

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


Sentence = list[Piece]


def laid_out(page: str, shelf: Shelf) -> list[list[Sentence]]:
    """The sentences of each paragraph."""
    return [[_pieces(it, shelf) for it in sentences_in(line)] for line in page.split("\n")]


def _pieces(sentence: str, shelf: Shelf) -> Sentence:
    text, readings = parted(sentence)
    pieces, at = [], 0
    for token in _whole_under(readings, shelf.tokens_in(text), text):
        pieces.append(Piece(_runs(text, at, token.start, readings), None))
        pieces.append(Piece(_runs(text, token.start, at := token.end, readings), token))
    pieces.append(Piece(_runs(text, at, len(text), readings), None))
    return [piece for piece in pieces if piece.runs]


def _whole_under(readings: Sequence[Ruby], tokens: Iterable[Token], text: str) -> list[Token]:
    """What stands under one reading is one word, such as a name that no dictionary has."""
    whole: list[Token] = []
    for token in tokens:
        over = [it for it in readings if it.start < token.end and token.start < it.end]
        start = min([token.start, *(it.start for it in over)])
        end = max([token.end, *(it.end for it in over)])
        if whole and start < whole[-1].end:
            start = whole.pop().start
        word = text[start:end]
        is_same = (start, end) == (token.start, token.end)
        whole.append(token if is_same else Token(start, end, word, (key_of(word),)))
    return whole


def _runs(text: str, start: int, end: int, readings: Sequence[Ruby]) -> tuple[Run, ...]:
    def runs(at: int) -> Iterator[Run]:
        for ruby in readings:
            if start <= ruby.start < end:
                yield Run(text[at : ruby.start])
                yield Run(text[ruby.start : (at := ruby.end)], ruby.reading)
        yield Run(text[at:end])

    return tuple(run for run in runs(start) if run.text)

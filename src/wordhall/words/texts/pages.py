"""Cutting a text into sentences and pages. A page is its paragraphs, one to a line."""

import re
from collections.abc import Iterable, Iterator, Sequence

from wordhall.words.texts.ruby import ANNOTATED

# In UTF-8, which makes a page of Japanese about as long to read as one of English.
PAGE_BYTES = 2000

_LONGEST_SENTENCE = 600
_EASTERN = "\u3000-\u9fff\uff00-\uffef\ufff9-\ufffb"
_SPACE_WITHIN_EASTERN = re.compile(f"(?<=[{_EASTERN}])\n(?=[{_EASTERN}])")
_CLOSING = r"[\"'”’»)）」』]*"
_TITLES = "".join(rf"(?<!\b{it}\.)" for it in ("Mr", "Mrs", "Ms", "Dr", "St", "Sr", "Sra", "[A-Z]"))
_SENTENCE_END = re.compile(
    r"(?<![。！？])[。！？]++(?:[」』）]++(?![とっ])|(?![」』）]))\s*"
    rf"|[.!?…]{_TITLES}{_CLOSING}\s+(?![a-z])"
)
_FINISHED = re.compile(rf"[.!?…:。！？]{_CLOSING}$")
# A stretch that ends at a space or a comma if it can, and never within a reading.
_STRETCH = re.compile(
    rf"(?>{ANNOTATED.pattern}|.){{1,{_LONGEST_SENTENCE}}}(?:$|(?<=[\s、，]))"
    rf"|(?>{ANNOTATED.pattern}|.){{1,{_LONGEST_SENTENCE}}}"
)
_WRAPPED_WIDTHS = range(55, 101)


def joined(lines: Sequence[str]) -> str:
    """Lines of one paragraph."""
    return _SPACE_WITHIN_EASTERN.sub("", "\n".join(lines)).replace("\n", " ")


def unwrapped(lines: Iterable[str]) -> Iterator[str]:
    """A line that fills a printed page's width, and ends no sentence, goes on in the next."""
    paragraph: list[str] = []
    for line in map(str.strip, lines):
        paragraph.append(line)
        if len(line) not in _WRAPPED_WIDTHS or _FINISHED.search(line):
            yield joined(paragraph)
            paragraph = []
    yield joined(paragraph)


def sentences_in(paragraph: str) -> Iterator[str]:
    """With the spaces after each, so that together they are the paragraph."""
    start = 0
    for found in _SENTENCE_END.finditer(paragraph):
        if not _is_within_ruby(paragraph, start, found.end()):
            yield paragraph[start : (start := found.end())]
    if rest := paragraph[start:]:
        yield rest


def pages_of(paragraphs: Iterable[str]) -> Iterator[str]:
    """A page ends with a paragraph, unless that alone is longer than a page."""
    page, size = "", 0
    for paragraph in paragraphs:
        is_long = len(paragraph.encode()) > PAGE_BYTES
        for piece in _pieces(paragraph) if is_long else [paragraph]:
            if size + (more := len(piece.encode())) > PAGE_BYTES and size > PAGE_BYTES // 4:
                yield page.strip()
                page, size = "", 0
            page, size = page + piece, size + more
        page += "\n"
    if size:
        yield page.strip()


def _pieces(paragraph: str) -> Iterator[str]:
    for sentence in sentences_in(paragraph):
        if len(sentence) <= _LONGEST_SENTENCE:
            yield sentence
        else:
            yield from (found[0] for found in _STRETCH.finditer(sentence))


def _is_within_ruby(text: str, start: int, at: int) -> bool:
    return text.rfind("\ufff9", start, at) > text.rfind("\ufffb", start, at)

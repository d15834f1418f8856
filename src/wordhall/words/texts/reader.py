"""The one reader of texts. It tells plain text, subtitles and EPUB apart by their content."""

import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from typing import BinaryIO

from wordhall.errors import BadInput, TooLarge
from wordhall.words.files.archives import is_zip, open_zip
from wordhall.words.files.streams import MEGABYTE, chunks, head_of
from wordhall.words.files.tables.cells import tidy
from wordhall.words.files.tables.headers import LANGUAGE_TAG
from wordhall.words.files.text import TextReader
from wordhall.words.language import guess_language
from wordhall.words.texts.epub import Book
from wordhall.words.texts.markup import lines_in
from wordhall.words.texts.pages import pages_of, sentences_in, unwrapped
from wordhall.words.texts.ruby import from_brackets, parted, without_marks
from wordhall.words.texts.subtitles import spoken_lines

LARGEST_FILE, MOST_CHARACTERS = 20 * MEGABYTE, 5_000_000

_WEB_PAGE = re.compile(r"\s*(?:<\?xml[^<>]*>\s*)?<(?:!doctype html|html)\b", re.IGNORECASE)
_SAMPLED_PAGES, _LONGEST_OPENING = 5, 40


@dataclass(frozen=True)
class ParsedText:
    """`title` and `language` are those that the file names. Plain text has an `encoding`."""

    pages: tuple[str, ...]
    title: str = ""
    language: str | None = None
    encoding: str | None = None

    @property
    def opening(self) -> str:
        """Its first words, which serve where it has no title."""
        line = next(sentences_in(parted(self.pages[0].partition("\n")[0])[0])).strip()
        first, *rest = textwrap.wrap(line, _LONGEST_OPENING)
        return first + "…" * bool(rest)

    def likely_language(self) -> str | None:
        """Its words count for more than its label, which is often left at a tool's default."""
        sample = self.pages[:: max(1, len(self.pages) // _SAMPLED_PAGES)]
        guess = guess_language(re.findall(r"\w+", "\n".join(parted(it)[0] for it in sample)))
        return guess if self.language in (None, "en") and guess else self.language


def read_text(file: BinaryIO, encoding: str | None = None) -> ParsedText:
    if is_zip(head := head_of(file)):
        with open_zip(file) as archive:
            pages = _paged((book := Book(archive)).chapters())
        named = book.language.lower() if LANGUAGE_TAG.fullmatch(book.language) else None
        return ParsedText(pages, tidy(book.title), None if named == "und" else named)
    if head.startswith(b"%PDF"):
        raise BadInput("A PDF cannot be read here. Copy its text and paste that.")
    reader = TextReader(chunks(file, LARGEST_FILE), encoding)
    text = reader.read()
    pages = _paged([lines_in(text)]) if _WEB_PAGE.match(text) else read_pasted(text).pages
    return ParsedText(pages, encoding=reader.encoding)


def read_pasted(text: str) -> ParsedText:
    """It may be subtitles. Any other markup in it is text like the rest."""
    text = "\n".join(without_marks(text).splitlines())
    if (lines := spoken_lines(text)) is None:
        _check_length(len(text))
        return ParsedText(_paged([unwrapped(from_brackets(text).split("\n"))]))
    return ParsedText(_paged([lines]))


def _paged(chapters: Iterable[Iterable[str]]) -> tuple[str, ...]:
    """Each chapter begins a page."""
    pages, length = list[str](), 0
    for lines in chapters:
        paragraphs = [*filter(None, map(tidy, lines))]
        _check_length(length := length + sum(map(len, paragraphs)))
        pages += pages_of(paragraphs)
    if not any(char.isalpha() for page in pages for char in page):
        raise BadInput("There are no words here to read.", field="text")
    return tuple(pages)


def _check_length(length: int) -> None:
    if length > MOST_CHARACTERS:
        raise TooLarge(
            "The text is past the limit of {most:,} characters.", field="text", most=MOST_CHARACTERS
        )

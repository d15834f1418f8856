"""Reading a dictionary in Yomitan's format: a ZIP file of `index.json` and banks of terms."""

import io
import json
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any, BinaryIO
from zipfile import ZipFile, ZipInfo

from wordhall.errors import BadInput, TooLarge
from wordhall.words.dictionaries.dictionary import ANY_LANGUAGE, base_language
from wordhall.words.dictionaries.structured import senses_in
from wordhall.words.files.archives import check_unpacked_size, is_zip, open_zip
from wordhall.words.files.json_arrays import values_in
from wordhall.words.files.streams import MEGABYTE, head_of
from wordhall.words.files.tables.cells import tidy
from wordhall.words.files.tables.headers import LANGUAGE_TAG
from wordhall.words.headwords import GRAMMAR, Block, Entry, blocks_of, key_of, line_of
from wordhall.words.language import guess_language

MOST_ENTRIES, LARGEST_UNPACKED, LARGEST_ENTRY = 3_000_000, 1024 * MEGABYTE, 2 * MEGABYTE

_BANK = re.compile(r"term_bank_(\d{1,9})\.json")
_LONGEST_WORD, _LONGEST_SENSE, _MOST_SENSES = 100, 500, 30
_READING_SHARE, _REPORTED_EVERY = 0.85, 1000
_SAMPLED, _FEWEST_TO_GUESS = 2000, 200
# Rarities, by the sign of an entry's score, and what a reading or an inflected form adds.
_RARITIES, _OTHER_FORM = {1: 58, 0: 75, -1: 90}, 15
_CONJUGATION = re.compile(r"\b(?:v[15kz]|vs|adj-i)")
_KINDS = {
    "noun": re.compile(r"n|noun"),
    "verb": re.compile(r"v|verb|v[15kzit].*|vs-."),
    "adjective": re.compile(r"adj.*"),
    "adverb": re.compile(r"adv.*"),
    GRAMMAR: re.compile(r"prt|particle|aux.*|cop|art|artic.*|prep.*|conj.*|pron.*|det"),
}


@dataclass(frozen=True)
class ParsedDictionary:
    """`size` counts the entries that were taken. Those `skipped` had no word, or no text."""

    title: str
    language: str
    into: str
    credit: str
    size: int
    skipped: int


def read_yomitan(
    file: BinaryIO,
    keep: Callable[[Iterator[Block]], object],
    report: Callable[[float], object] = lambda share: None,
) -> ParsedDictionary:
    """Gives its blocks to `keep`. The entries are sorted on disk, so its size costs no memory."""
    if not is_zip(head_of(file)):
        raise BadInput("A dictionary is a ZIP file in Yomitan's format, and this is no ZIP file.")
    with TemporaryDirectory(prefix="wordhall-") as folder, closing(_sorter(folder)) as sorter:
        with open_zip(file) as archive:
            index, banks = _contents(archive)
            terms = _Terms(is_flat=index.get("format", index.get("version")) == 1)
            rows = _rows(archive, banks, lambda share: report(_READING_SHARE * share))
            lines = (line for row in rows for line in terms.lines_of(row))
            count = sorter.executemany("INSERT INTO lines VALUES (?, ?, ?, ?)", lines).rowcount
        if not terms.size:
            raise BadInput("The dictionary has no entry with a word and its meaning.")
        keep(blocks_of(_in_order(sorter, count, report)))
    makers = (_said(index, name) for name in ("attribution", "author", "url"))
    return ParsedDictionary(
        title=_said(index, "title")[:100].rstrip(),
        language=_language(_said(index, "sourceLanguage"), terms.words),
        into=_language(_said(index, "targetLanguage"), terms.senses),
        credit=next(filter(None, makers), "")[:_LONGEST_SENSE],
        size=terms.size,
        skipped=terms.skipped,
    )


class _Terms:
    """Turns rows into lines, and keeps count. In format 1, which `is_flat`, senses end the row."""

    def __init__(self, is_flat: bool) -> None:
        self._is_flat, self.size, self.skipped = is_flat, 0, 0
        self.words, self.senses = list[str](), list[str]()

    def lines_of(self, row: Any) -> Iterator[tuple[str, int, float, str]]:
        if self.size + self.skipped == MOST_ENTRIES:
            raise TooLarge("The file is past the limit of {most:,} items.", most=MOST_ENTRIES)
        if not (entries := [*self._entries(row)]):
            self.skipped += 1
            return
        self.size += 1
        for key, entry in entries:
            yield key, entry.rarity, max(-1e18, min(row[4], 1e18)), line_of(key, entry)

    def _entries(self, row: Any) -> Iterator[tuple[str, Entry]]:
        match row:
            case [str(word), str(reading), tags, str(rules), int() | float() as score, *rest]:
                definitions = rest if self._is_flat else next(iter(rest), None)
            case _:
                return
        word, reading = tidy(word), tidy(reading)[:_LONGEST_WORD]
        if not (0 < len(word) <= _LONGEST_WORD and isinstance(definitions, list)):
            return
        reading, rarity = "" if reading == word else reading, _RARITIES[(score > 0) - (score < 0)]
        inflects = " ".join(dict.fromkeys(_CONJUGATION.findall(rules)))
        senses = [
            it for each in definitions if not isinstance(each, list) for it in senses_in(each)
        ]
        if senses:
            shown = tuple(it[:_LONGEST_SENSE] for it in senses[:_MOST_SENSES])
            yield key_of(word), Entry(word, reading, _kind(tags), inflects, rarity, shown)
            if reading and key_of(reading) != key_of(word):
                yield key_of(reading), Entry(word, reading, "", inflects, rarity + _OTHER_FORM)
            if len(self.words) < _SAMPLED:
                self.words.append(f"{word} {reading}")
                self.senses.append(shown[0])
        # An inflected form names its base form, and then how it comes from that.
        bases = (it[0] for it in definitions if isinstance(it, list) and it)
        for base in dict.fromkeys(tidy(it)[:_LONGEST_WORD] for it in bases if isinstance(it, str)):
            yield key_of(word), Entry(base, rarity=rarity + _OTHER_FORM)


def _contents(archive: ZipFile) -> tuple[dict[str, Any], list[ZipInfo]]:
    """One that was unpacked and packed again has its files in a folder."""
    paths = {PurePosixPath(part.filename): part for part in archive.infolist()}
    indexes = (it for it in paths if it.name == "index.json")
    if (at := min(indexes, key=lambda it: len(it.parts), default=None)) is None:
        raise BadInput("The ZIP file has no index.json, so it is no Yomitan dictionary.")
    numbered = ((_BANK.fullmatch(it.name), it) for it in paths if it.parent == at.parent)
    banks = [paths[it] for _, it in sorted((int(found[1]), it) for found, it in numbered if found)]
    check_unpacked_size(sum(bank.file_size for bank in banks), LARGEST_UNPACKED)
    try:
        with archive.open(paths[at]) as file:
            index = json.loads(file.read(LARGEST_ENTRY))
    except (ValueError, RecursionError):
        raise _damaged(at.name) from None
    if not (isinstance(index, dict) and _said(index, "title")):
        raise BadInput("The dictionary's index.json gives it no title.")
    if index.get("format", index.get("version")) not in (1, 2, 3):
        raise BadInput("The dictionary's index.json names none of Yomitan's formats 1 to 3.")
    if not banks:
        raise BadInput(
            "The dictionary has no terms. One of kanji, pitch or frequency is no use here."
        )
    return index, banks


def _rows(
    archive: ZipFile, banks: list[ZipInfo], report: Callable[[float], object]
) -> Iterator[Any]:
    done, total = 0, sum(bank.file_size for bank in banks) or 1
    for bank in banks:
        with archive.open(bank) as file, io.TextIOWrapper(file, "utf-8-sig") as text:
            try:
                for count, row in enumerate(values_in(text, LARGEST_ENTRY)):
                    if not count % _REPORTED_EVERY:
                        report((done + file.tell()) / total)
                    yield row
            except TooLarge:
                raise
            except ValueError:
                raise _damaged(bank.filename) from None
        done += bank.file_size


def _sorter(folder: str) -> sqlite3.Connection:
    sorter = sqlite3.connect(Path(folder, "lines"))
    sorter.executescript("PRAGMA journal_mode = OFF; CREATE TABLE lines (key, rarity, score, line)")
    return sorter


def _in_order(
    sorter: sqlite3.Connection, count: int, report: Callable[[float], object]
) -> Iterator[str]:
    lines = sorter.execute("SELECT line FROM lines ORDER BY key, rarity, score DESC, rowid")
    for done, (line,) in enumerate(lines):
        if not done % _REPORTED_EVERY:
            report(_READING_SHARE + (1 - _READING_SHARE) * done / count)
        yield line


def _kind(tags: object) -> str:
    named = tags.split() if isinstance(tags, str) else ()
    return next((kind for it in named for kind in _KINDS if _KINDS[kind].fullmatch(it)), "")


def _said(index: dict[str, Any], name: str) -> str:
    return tidy(value) if isinstance(value := index.get(name), str) else ""


def _language(named: str, sample: list[str]) -> str:
    """Older dictionaries name none. A few words tell only a script."""
    if LANGUAGE_TAG.fullmatch(named):
        return base_language(named)
    guess = guess_language(sample)
    return guess if guess and (guess == "ja" or len(sample) >= _FEWEST_TO_GUESS) else ANY_LANGUAGE


def _damaged(name: str) -> BadInput:
    return BadInput("The dictionary is damaged: {name:quoted} is not valid JSON.", name=name)

"""The reader of word lists. It gathers a file's entries first, and only then spells them."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import BinaryIO

from wordhall.messages import Message
from wordhall.words.files.streams import LARGEST_LIST, unpacked_file
from wordhall.words.files.tables.reader import read_table
from wordhall.words.files.tables.separators import NONE
from wordhall.words.files.tables.table import Table, TableChoices
from wordhall.words.files.text import TextReader
from wordhall.words.graph_kernel import LONGEST_WORD
from wordhall.words.lists.batches import EXPORT_MARK, LIMITS, Batch, Batches
from wordhall.words.lists.comments import LEVEL_MARK, TILES_MARK, stated_level, stated_tiles
from wordhall.words.lists.parsed import ParsedList, Skipped
from wordhall.words.lists.tile_choice import SAMPLE_WORDS, choice_notes, choose_tiles
from wordhall.words.tile_sets import title_of
from wordhall.words.tiles import TileSet

__all__ = ["ParsedList", "Skipped", "read_pasted_words", "read_word_file", "tiles_told_from"]

_NOTABLE_LOSS = 10
_BAD_COUNTS = Message("Took counts that are no numbers as 0", code="bad_counts")


def read_word_file(
    stream: BinaryIO,
    tiles: TileSet | str | None = None,
    encoding: str | None = None,
    column: int | None = None,
    sheet: str | None = None,
    separator: str | None = None,
    header: bool | None = None,
) -> ParsedList:
    """Any file that holds a table. What is not given is told from the file.

    `tiles` is a set, a built-in set's name, or "derived". `column` counts from 0, and `sheet`
    is a title.
    """
    choices = TableChoices(encoding=encoding, sheet=sheet, separator=separator, header=header)
    with unpacked_file(stream, LARGEST_LIST) as file:
        table = read_table(file, LIMITS, choices)
        if separator is None and table.comment.startswith(EXPORT_MARK):
            # Only whole lines keep the comments that state an export's tiles and commonness.
            table = read_table(file, LIMITS, replace(choices, separator=NONE.name))
        parsed = _ListReader(Batches(table, column, header)).read(tiles)
    parsed = replace(parsed, sheets=table.sheets, doubts=table.doubts, **vars(table.choices))
    if encoding is None and parsed.encoding and not parsed.encoding.startswith("utf"):
        parsed.notes.append(
            Message("Read the file as {encoding}.", code="encoding", encoding=parsed.encoding)
        )
    return parsed


def read_pasted_words(text: str, tiles: TileSet) -> ParsedList:
    """What someone typed in a box, where "cat, dog" is two words and not a word and its meaning."""
    if not text.strip():
        return ParsedList(tiles)
    cleaned = TextReader([text.encode(errors="replace")], "utf-8").read()
    table = Table("Text", iter(()), blocks=iter([(1, cleaned)]))
    return _ListReader(Batches(table, header=False, is_typed=True)).read(tiles)


def tiles_told_from(blocks: Sequence[str]) -> TileSet:
    """The tiles that reading this text would choose."""
    table = read_table(io.BytesIO("".join(blocks).encode()), LIMITS, TableChoices(encoding="utf-8"))
    return _ListReader(Batches(table)).tiles(None)


class _ListReader:
    def __init__(self, source: Batches) -> None:
        self._source, self._place = source, source.place
        self._batches: list[Batch] = []
        self._size = self._level = 0
        self._total_uses = 0.0
        self._tiles_note: str | None = None
        for batch in source:
            self._batches.append(batch)
            self._size += sum(map(bool, batch.text.split("\n")))
            LIMITS.check(self._size)
            if not self._tiles_note and (at := f"\n{batch.text}".find(f"\n{TILES_MARK}")) >= 0:
                self._tiles_note = batch.text[at:].partition("\n")[0]

    def tiles(self, wanted: TileSet | str | None) -> TileSet:
        if wanted is None and self._tiles_note:
            return stated_tiles(self._tiles_note)
        return choose_tiles(wanted, self._sample(), self._words(1), self._place.language)

    def read(self, wanted: TileSet | str | None) -> ParsedList:
        place, tiles = self._place, self.tiles(wanted)
        notes = [] if self._tiles_note else choice_notes(wanted, tiles, self._sample())
        parsed = ParsedList(tiles, notes=notes, columns=place.columns)
        parsed.column = place.column if place.columns else None
        for row in self._source.table.above:
            why = Message(
                "{row:quoted} is a title or a header", code="title_row", row=" ".join(row.cells)
            )
            parsed.skip(row.line or 1, why)
        while self._batches:
            self._fill(parsed, self._batches.pop(0))
        parsed.require_words()
        if place.has_articles:
            notes.append(Message("Left out the articles before the words.", code="articles"))
        if place.doubt:
            self._source.table.doubt(*place.doubt)
        notes += self._source.table.notes
        if len(parsed.skipped) > max(len(parsed.uses), _NOTABLE_LOSS):
            notes.append(
                Message(
                    "Most of the entries were skipped. Are these the right tiles ({tiles})?",
                    code="most_skipped",
                    tiles=title_of(tiles),
                )
            )
        return parsed

    def _sample(self) -> Iterator[str]:
        """From all over the file: the start of a sorted list says little about its language."""
        return self._words(self._size // SAMPLE_WORDS + 1)

    def _words(self, step: int) -> Iterator[str]:
        for batch in self._batches:
            lines = batch.text.split("\n")
            for at in range(0, len(lines), step):
                yield from (word for word, _ in self._source.entries(batch, at, lines[at]))

    def _fill(self, parsed: ParsedList, batch: Batch) -> None:
        """Bare words, which most lines are, are spelled a batch at a time."""
        uses, lines = parsed.uses, batch.text.split("\n")
        definition_on = self._source.definitions(batch)
        is_bare = self._place.counts is None and not batch.definitions.strip()
        spellings = parsed.tiles.spell_lines(batch.text) if is_bare else [b""] * len(lines)
        for at, spelling in enumerate(spellings):
            if 0 < len(spelling) <= LONGEST_WORD:
                uses.setdefault(spelling, 0)
                if self._level:
                    parsed.levels[spelling] = self._level
            elif lines[at].startswith(LEVEL_MARK):
                self._level = stated_level(batch.lines[at], lines[at])
            else:
                for word, count in self._source.entries(batch, at, lines[at]):
                    self._add(parsed, batch.lines[at], word, count, definition_on(at, lines[at]))

    def _add(
        self, parsed: ParsedList, line: int, word: str, count: float | None, definition: str
    ) -> None:
        if count and count == self._total_uses and word.lower() == "total":
            parsed.skip(
                line,
                Message(
                    "{word:quoted} is the sum of the rows above it", code="total_row", word=word
                ),
            )
        elif not word:
            parsed.skip(line, Message("it has nothing in the word column", code="no_word"))
        else:
            parsed.add(line, word, count, self._level, definition)
            self._total_uses += count or 0
            if count is None and self._place.counts is not None:
                self._source.table.note_once(_BAD_COUNTS, line)

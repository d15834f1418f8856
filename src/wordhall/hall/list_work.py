"""Reading, editing and searching word lists, in a form that can run in a process apart."""

from dataclasses import dataclass
from itertools import islice

from wordhall.errors import BadInput
from wordhall.hall.apart import Progress, Report
from wordhall.hall.uploads import SentFile
from wordhall.store.word_lists import PackedList
from wordhall.words.commonness import Commonness
from wordhall.words.list_file import Reading, Skipped, read_pasted_words, read_word_file
from wordhall.words.loading import with_commonness
from wordhall.words.sheet import Column
from wordhall.words.tiles import NotATile, Spelling, TileSet
from wordhall.words.word_list import WordList

_SHOWN = 100
_SKIPPED_SHOWN = 10_000


@dataclass(frozen=True)
class ListChoices:
    """What is left out is told from the file. `tiles` is a set, a set's name or "derived"."""

    tiles: TileSet | str | None = None
    encoding: str | None = None
    column: int | None = None
    sheet: str | None = None


@dataclass(frozen=True)
class WordSearch:
    words: list[str]
    more: bool


@dataclass(frozen=True)
class Understood:
    """`words` holds the first hundred of `size`, and `skipped` the first 10,000."""

    title: str
    encoding: str | None
    notes: list[str]
    sheets: tuple[str, ...]
    sheet: str | None
    columns: tuple[Column, ...]
    column: int | None
    size: int
    words: list[str]
    skipped_count: int
    skipped: list[Skipped]


@dataclass(frozen=True)
class Typed:
    """The words that someone typed to add and to remove."""

    adding: Reading
    removing: Reading

    @classmethod
    def read(cls, add: str, remove: str, tiles: TileSet) -> "Typed":
        return cls(_read_typed(add, tiles, "add"), _read_typed(remove, tiles, "remove"))

    def applied_to(self, old: WordList) -> dict[Spelling, int]:
        """Added words count as common."""
        words = dict.fromkeys(self.adding.uses, int(Commonness.COMMON)) | dict(old.graph.entries())
        for word in self.removing.uses:
            words.pop(word, None)
        if not words:
            raise BadInput("That would leave the word list empty.", field="remove")
        return words


def search_words(words: WordList, start: str) -> WordSearch:
    try:
        prefix = words.tiles.spell(start.strip())
    except NotATile:
        return WordSearch([], more=False)
    found = [words.tiles.write(word) for word, _ in islice(words.graph.entries(prefix), _SHOWN + 1)]
    return WordSearch(found[:_SHOWN], more=len(found) > _SHOWN)


def understand(file: SentFile, choices: ListChoices, report: Report) -> tuple[Understood, TileSet]:
    read = _read(file, choices, report)
    understood = Understood(
        title=file.title,
        encoding=read.encoding,
        notes=read.doubts,
        sheets=read.sheets,
        sheet=read.sheet,
        columns=read.columns,
        column=read.column,
        size=len(read.uses),
        words=list(map(read.tiles.write, islice(read.uses, _SHOWN))),
        skipped_count=len(read.skipped),
        skipped=read.skipped[:_SKIPPED_SHOWN],
    )
    return understood, read.tiles


def build_from_file(file: SentFile, choices: ListChoices, report: Report) -> PackedList:
    read = _read(file, choices, report)
    report(Progress("building"))
    return PackedList.of(WordList.build(read.tiles, with_commonness(read)))


def build_edited(old: PackedList, typed: Typed, report: Report) -> PackedList:
    return PackedList.of(WordList.build(old.tiles, typed.applied_to(old.open())))


def _read(file: SentFile, choices: ListChoices, report: Report) -> Reading:
    with file.open(report) as stream:
        return read_word_file(
            stream, choices.tiles, choices.encoding, choices.column, choices.sheet
        )


def _read_typed(text: str, tiles: TileSet, field: str) -> Reading:
    try:
        return read_pasted_words(text, tiles)
    except BadInput as error:
        raise BadInput(str(error), code=error.code, field=field) from None

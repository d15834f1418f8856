"""Reading an uploaded word list. These are jobs for a worker process."""

from dataclasses import dataclass
from itertools import islice

from wordhall.messages import Message, MessageData
from wordhall.runtime.processes import Progress, Reporter
from wordhall.site.vocabulary.lists.queries import PackedList
from wordhall.site.vocabulary.lists.views import NamedTiles, name_tiles
from wordhall.site.vocabulary.uploads import UploadedFile
from wordhall.words.files.tables.table import Column, Doubt, TableChoices
from wordhall.words.lists.reader import ParsedList, Skipped, read_word_file
from wordhall.words.tiles import TileSet

_WORDS_SHOWN, _DEFINITIONS_SHOWN, _SKIPPED_SHOWN = 100, 3, 10_000


@dataclass(frozen=True)
class ListChoices(TableChoices):
    """What is left out is told from the file. `tiles` is a set, a set's name or "derived"."""

    tiles: TileSet | str | None = None
    column: int | None = None


@dataclass(frozen=True)
class ListPreview:
    """`definitions` are those of the first few of the `defined` words."""

    title: str
    encoding: str | None
    notes: list[Message]
    messages: list[MessageData]
    doubts: list[Doubt]
    sheets: tuple[str, ...]
    sheet: str | None
    separator: str | None
    header: bool | None
    columns: tuple[Column, ...]
    column: int | None
    size: int
    words: list[str]
    skipped_count: int
    skipped: list[Skipped]
    tiles: NamedTiles
    defined: int
    definitions: dict[str, str]


def parse_list(file: UploadedFile, choices: ListChoices, report: Reporter) -> ParsedList:
    with file.open(report) as stream:
        return read_word_file(stream, **vars(choices))


def preview_list(
    file: UploadedFile, choices: ListChoices, report: Reporter
) -> tuple[ListPreview, TileSet]:
    parsed = parse_list(file, choices, report)
    return ListPreview(
        title=file.title,
        encoding=parsed.encoding,
        notes=parsed.notes,
        messages=[each.data for each in parsed.notes],
        doubts=parsed.doubts,
        sheets=parsed.sheets,
        sheet=parsed.sheet,
        separator=parsed.separator,
        header=parsed.header,
        columns=parsed.columns,
        column=parsed.column,
        size=len(parsed.uses),
        words=list(map(parsed.tiles.write, islice(parsed.uses, _WORDS_SHOWN))),
        skipped_count=len(parsed.skipped),
        skipped=parsed.skipped[:_SKIPPED_SHOWN],
        tiles=name_tiles(parsed.tiles, parsed.tiles),
        defined=len(parsed.definitions),
        definitions=dict(islice(parsed.definitions.items(), _DEFINITIONS_SHOWN)),
    ), parsed.tiles


def build_list(file: UploadedFile, choices: ListChoices, report: Reporter) -> PackedList:
    parsed = parse_list(file, choices, report)
    report(Progress("building"))
    return PackedList.of(parsed.word_list())

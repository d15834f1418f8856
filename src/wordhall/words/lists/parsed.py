"""What reading a word list gave: its words, and all that was left out or guessed."""

from dataclasses import dataclass, field, replace

from wordhall.errors import BadInput, TooLarge
from wordhall.messages import Message, MessageData
from wordhall.words.built_in import default_commonness
from wordhall.words.commonness import rank_by_use
from wordhall.words.definitions import BETWEEN_SENSES, LONGEST_DEFINITION, Definitions
from wordhall.words.files.tables.table import Column, Doubt
from wordhall.words.graph_kernel import LONGEST_WORD
from wordhall.words.tiles import NotATile, Spelling, TileSet
from wordhall.words.word_list import WordList

# With more than this skipped, and fewer words than that, a file is not worth reading to its end.
_MOST_JUNK = 100_000
_CUT_SHORT = Message(
    "Cut the longest definitions short, at {most:,} characters.",
    code="definitions_cut",
    most=LONGEST_DEFINITION,
)


@dataclass(frozen=True, slots=True)
class Skipped:
    line: int
    reason: Message
    message: MessageData | None = field(default=None, init=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "message", self.reason.data)


@dataclass
class ParsedList:
    """`uses` holds each word with its count of use, or 0; `levels`, any stated commonness.

    `column` is the index in `columns` of the one that was read, where the file is a table.
    `sheet` is the title among `sheets` of the one that was read, where it is a workbook.
    """

    tiles: TileSet
    uses: dict[Spelling, float] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    levels: dict[Spelling, int] = field(default_factory=dict)
    encoding: str | None = None
    columns: tuple[Column, ...] = ()
    column: int | None = None
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    separator: str | None = None
    header: bool | None = None
    doubts: list[Doubt] = field(default_factory=list)
    definitions: dict[str, str] = field(default_factory=dict)
    """By the word as its tiles write it."""

    def add(
        self, line: int, word: str, count: float | None = None, level: int = 0, definition: str = ""
    ) -> None:
        try:
            spelling = self.tiles.spell(word)
        except NotATile as error:
            self.skip(
                line,
                Message(
                    "{word:quoted} holds {character:quoted}, which is not a tile",
                    code="stray_character",
                    word=word,
                    character=error.character,
                ),
            )
            return
        if not 0 < len(spelling) <= LONGEST_WORD:
            self.skip(
                line,
                Message(
                    "{word:quoted} is not 1 to {most} tiles long",
                    code="word_length",
                    word=word,
                    most=LONGEST_WORD,
                ),
            )
            return
        self.uses[spelling] = self.uses.get(spelling, 0) + (count or 0)
        if level:
            self.levels[spelling] = level
        if definition:
            self._define(self.tiles.write(spelling), definition)

    def word_list(self) -> WordList:
        words = WordList.build(self.tiles, self.with_commonness())
        return replace(words, definitions=Definitions.of(self.definitions))

    def skip(self, line: int, reason: Message) -> None:
        if len(self.skipped) >= max(_MOST_JUNK, len(self.uses)):
            raise TooLarge(
                "The list is past the limit of {most:,} entries that are not words ({first}).",
                most=_MOST_JUNK,
                first=self._first_skipped(),
            )
        self.skipped.append(Skipped(line, reason))

    def with_commonness(self) -> dict[Spelling, int]:
        """As the file states it; else from its counts; else by `default_commonness`."""
        if 2 * sum(map(bool, self.uses.values())) > len(self.uses):
            levels = rank_by_use(self.uses)
        else:
            default = map(default_commonness(self.tiles), self.uses)
            levels = dict(zip(self.uses, default, strict=True))
        levels.update(self.levels)
        return levels

    def require_words(self) -> None:
        if self.uses:
            return
        if not self.skipped:
            raise BadInput("The word list is empty.")
        raise BadInput("The list has no word to play with ({first}).", first=self._first_skipped())

    def _define(self, word: str, definition: str) -> None:
        """A word that is listed twice has both its definitions."""
        if had := self.definitions.get(word):
            is_new = definition not in (had, *had.split(BETWEEN_SENSES))
            definition = f"{had}{BETWEEN_SENSES}{definition}" if is_new else had
        if len(definition) > LONGEST_DEFINITION:
            definition = f"{definition[: LONGEST_DEFINITION - 1]}…"
            if _CUT_SHORT not in self.notes:
                self.notes.append(_CUT_SHORT)
        self.definitions[word] = definition

    def _first_skipped(self) -> Message:
        return Message("line {line}: {why}", line=self.skipped[0].line, why=self.skipped[0].reason)

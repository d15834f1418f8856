"""The data that the games of letters share."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from wordhall.games.interface import Result
from wordhall.games.protocols import Mark
from wordhall.messages import Message
from wordhall.search.hand_kernel import Outcome
from wordhall.words.decks.deck import Phrase
from wordhall.words.tiles import Spelling, TileSet

Side = Literal["cue", "response"]


@dataclass(frozen=True, kw_only=True)
class WordsChoice:
    """`words` names a stored list. A `deck` has a word hidden, from the side to `hide`."""

    words: str | None = None
    deck: str | None = None
    hide: Side | None = None


@dataclass(frozen=True, kw_only=True)
class LettersOptions(WordsChoice):
    """The hidden word is one of the deck's `items`, given by id, if any of them fits a hand."""

    items: tuple[str, ...] = ()


@dataclass(frozen=True)
class Hidden:
    """The deck's word that a hand was built around. `prompt` is its translation."""

    word: str
    prompt: Phrase
    answer: Phrase
    item_id: str = ""

    def is_among(self, plays: Iterable["Play"]) -> bool:
        return any(play.word == self.word for play in plays)


@dataclass(frozen=True)
class Clue:
    """`word` and `answer` come once the hidden word is found, or at the end."""

    prompt: Phrase
    length: int
    found: bool
    word: str | None
    answer: Phrase | None


@dataclass(frozen=True)
class LettersDeal:
    """A hand, with the letter values and the version of the word list that judge it.

    `vocabulary` is the title of a chosen list or deck. `deck_words` count beside the list's,
    and alone where `word_list` is empty.
    """

    hand: tuple[int, ...]
    tiles: TileSet
    word_list: str
    vocabulary: str | None = None
    hidden: Hidden | None = None
    deck_words: tuple[str, ...] = ()
    choice: WordsChoice = WordsChoice()
    chosen_size: int | None = None

    @property
    def letters(self) -> str:
        return self.tiles.write_hand(bytes(self.hand))


@dataclass(frozen=True)
class Tile:
    letter: str
    value: int
    used: bool


@dataclass(frozen=True)
class PlayWord:
    word: str
    type: Literal["word"] = "word"


@dataclass(frozen=True)
class Finish:
    type: Literal["finish"] = "finish"


LettersMove = PlayWord | Finish


@dataclass(frozen=True)
class Optimum:
    total: int
    words: tuple[str, ...]


@dataclass(frozen=True)
class Play:
    """A word and what it scores."""

    word: str
    points: int


@dataclass(frozen=True)
class Solution:
    """The words with the highest possible total, best first.

    Where they need an uncommon word, `common` holds the best that common words can do.
    """

    plays: tuple[Play, ...]
    common: tuple[Play, ...] | None = None

    @classmethod
    def of(cls, best: Outcome, common: Outcome | None, tiles: TileSet) -> "Solution":
        return cls(_plays(best, tiles), None if common is None else _plays(common, tiles))

    @property
    def optimum(self) -> Optimum:
        return Optimum(self.total, tuple(self.words))

    @property
    def total(self) -> int:
        return total_of(self.plays)

    @property
    def words(self) -> list[str]:
        return [play.word for play in self.plays]

    @property
    def common_total(self) -> int:
        return self.total if self.common is None else total_of(self.common)


def total_of(plays: Iterable[Play]) -> int:
    return sum([play.points for play in plays])


def show_tiles(deal: LettersDeal, spent: Spelling) -> tuple[Tile, ...]:
    """The hand in its dealt order. Of equal tiles, the first are the used ones."""
    unmarked = Counter(spent)
    shown = []
    for tile in deal.hand:
        shown.append(Tile(deal.tiles.letters[tile], deal.tiles.values[tile], unmarked[tile] > 0))
        unmarked[tile] -= 1
    return tuple(shown)


def show_clue(deal: LettersDeal, plays: Iterable[Play], over: bool) -> Clue | None:
    if (hidden := deal.hidden) is None:
        return None
    found = hidden.is_among(plays)
    word, answer = (hidden.word, hidden.answer) if found or over else (None, None)
    return Clue(hidden.prompt, len(deal.tiles.spell(hidden.word)), found, word, answer)


def mark_hidden(deal: LettersDeal, plays: Iterable[Play], over: bool) -> list[Mark]:
    """The word is missed only when no more can be played."""
    if (hidden := deal.hidden) is None or not ((found := hidden.is_among(plays)) or over):
        return []
    said = hidden.word if found else ""
    return [Mark(hidden.item_id, found, said, prompt=hidden.prompt.text, expected=hidden.word)]


def _plays(outcome: Outcome, tiles: TileSet) -> tuple[Play, ...]:
    return tuple([Play(tiles.write(word), points) for points, word in outcome])


def result_of(plays: tuple[Play, ...], solution: Solution, summary: Message) -> Result:
    """Reaching the optimum is a win."""
    total, best = total_of(plays), max(plays, key=lambda play: play.points, default=None)
    outcome: Literal["won", "finished"] = "won" if total == solution.total else "finished"
    word, points = (best.word, best.points) if best else (None, None)
    return Result(outcome, summary, total, solution.total, word, points)

"""Searching and editing any word list. An edit stores a new version, and games keep their own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import islice

from wordhall.errors import BadInput
from wordhall.games.context import Instant
from wordhall.hall.vocabulary.list_import import ListChoices, parse_list
from wordhall.hall.vocabulary.uploads import UploadedFile
from wordhall.hall.workers.processes import Report, ignore_progress, run_job
from wordhall.messages import Message
from wordhall.store.word_lists import PackedList, WordListStore
from wordhall.words.commonness import Commonness
from wordhall.words.lists.reader import ParsedList, Skipped, read_pasted_words
from wordhall.words.tiles import NotATile, Spelling, TileSet
from wordhall.words.word_list import WordList

_SHOWN, _NAMED = 100, 5
_QUICK_WORDS = 20_000


@dataclass(frozen=True)
class WordSearch:
    words: list[str]
    more: bool


@dataclass(frozen=True)
class NewVersion:
    """`summary` says what changed, for the administrators' log."""

    version: str
    size: int
    skipped: list[Skipped]
    notes: list[Message]
    added: int = 0
    removed: int = 0
    summary: str = ""


_Built = tuple[PackedList, NewVersion]


class ListEditor:
    def __init__(self, versions: WordListStore, clock: Callable[[], Instant]) -> None:
        self._versions, self._clock = versions, clock

    def edit(self, old: WordList, add: str, remove: str) -> NewVersion:
        """Both are text in any form that a word list takes. Added words count as common."""
        adding, removing = _parse(add, old.tiles, "add"), _parse(remove, old.tiles, "remove")
        if not (adding.uses or removing.uses):
            return NewVersion(old.version, old.size, *_remarks(adding, removing))
        return self._store(partial(_edit, adding, removing), old, is_long=False)

    def replace(self, old: WordList, file: UploadedFile) -> NewVersion:
        return self._store(partial(_replace, file), old, is_long=True)

    def _store(self, build: Callable[..., _Built], old: WordList, is_long: bool) -> NewVersion:
        job = partial(build, self._versions.packed(old.version))
        packed, new = run_job(job, ignore_progress, is_long or old.size > _QUICK_WORDS)
        self._versions.add(packed, self._clock())
        return new


def search_words(words: WordList, start: str) -> WordSearch:
    try:
        prefix = words.tiles.spell(start.strip())
    except NotATile:
        return WordSearch([], more=False)
    found = [words.tiles.write(word) for word, _ in islice(words.graph.entries(prefix), _SHOWN + 1)]
    return WordSearch(found[:_SHOWN], more=len(found) > _SHOWN)


def _parse(text: str, tiles: TileSet, field: str) -> ParsedList:
    try:
        return read_pasted_words(text, tiles)
    except BadInput as error:
        raise BadInput(error.message, code=error.code, field=field) from None


def _remarks(*parsed: ParsedList) -> tuple[list[Skipped], list[Message]]:
    skipped = [entry for each in parsed for entry in each.skipped]
    return skipped, [note for each in parsed for note in each.notes]


def _edit(adding: ParsedList, removing: ParsedList, old: PackedList, report: Report) -> _Built:
    words = dict.fromkeys(adding.uses, int(Commonness.COMMON)) | dict(old.open().graph.entries())
    for word in removing.uses:
        words.pop(word, None)
    if not words:
        raise BadInput("That would leave the word list empty.", field="remove")
    return _build(old.open(), words, adding, removing)


def _replace(file: UploadedFile, old: PackedList, report: Report) -> _Built:
    parsed = parse_list(file, ListChoices(old.tiles), report)
    return _build(old.open(), parsed.with_commonness(), parsed)


def _build(old: WordList, words: dict[Spelling, int], *parsed: ParsedList) -> _Built:
    added = [word for word in words if not old.graph.commonness(word)]
    removed = [word for word, _ in old.graph.entries() if word not in words]
    changes = (("Added", added), ("Removed", removed))
    parts = [f"{verb} {_name(some, old.tiles)}" for verb, some in changes if some]
    summary = ". ".join(parts) or "Changed which words are common"
    new = PackedList.of(WordList.build(old.tiles, words))
    skipped, notes = _remarks(*parsed)
    return new, NewVersion(new.version, new.size, skipped, notes, len(added), len(removed), summary)


def _name(words: list[Spelling], tiles: TileSet) -> str:
    return ", ".join(map(tiles.write, words)) if len(words) <= _NAMED else f"{len(words):,} words"

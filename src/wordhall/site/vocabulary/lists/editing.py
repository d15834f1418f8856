"""Editing any word list. An edit makes a new version, and games keep their own."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from wordhall.errors import BadInput
from wordhall.messages import Message
from wordhall.runtime.processes import Reporter, ignore_progress, run_job
from wordhall.site.common import Tx
from wordhall.site.vocabulary.lists import importing, queries
from wordhall.site.vocabulary.lists.queries import PackedList
from wordhall.site.vocabulary.uploads import UploadedFile
from wordhall.words.commonness import Commonness
from wordhall.words.lists.reader import ParsedList, Skipped, read_pasted_words
from wordhall.words.tiles import Spelling, TileSet
from wordhall.words.word_list import WordList

_NAMED = 5
_QUICK_WORDS = 20_000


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


def edit_words(tx: Tx, old: WordList, add: str, remove: str) -> NewVersion:
    """Both are text in any form that a word list takes. Added words count as common."""
    adding, removing = _parse(add, old.tiles, "add"), _parse(remove, old.tiles, "remove")
    if not (adding.uses or removing.uses):
        return NewVersion(old.version, old.size, *_remarks(adding, removing))
    return _store(tx, partial(_edit, adding, removing), old, old.size > _QUICK_WORDS)


def replace_words(tx: Tx, old: WordList, file: UploadedFile) -> NewVersion:
    return _store(tx, partial(_replace, file), old, is_long=True)


def _store(tx: Tx, build: Callable[..., _Built], old: WordList, is_long: bool) -> NewVersion:
    job = partial(build, queries.packed_list(tx, old.version))
    packed, new = run_job(job, ignore_progress, is_long)
    queries.add_version(tx, packed)
    return new


def _parse(text: str, tiles: TileSet, field: str) -> ParsedList:
    try:
        return read_pasted_words(text, tiles)
    except BadInput as error:
        error.field = field
        raise


def _remarks(*parsed: ParsedList) -> tuple[list[Skipped], list[Message]]:
    skipped = [entry for each in parsed for entry in each.skipped]
    return skipped, [note for each in parsed for note in each.notes]


def _edit(adding: ParsedList, removing: ParsedList, old: PackedList, report: Reporter) -> _Built:
    words = dict.fromkeys(adding.uses, int(Commonness.COMMON)) | dict(old.open().graph.entries())
    for word in removing.uses:
        words.pop(word, None)
    if not words:
        raise BadInput("That would leave the word list empty.", field="remove")
    return _build(old.open(), words, adding, removing)


def _replace(file: UploadedFile, old: PackedList, report: Reporter) -> _Built:
    parsed = importing.parse_list(file, importing.ListChoices(old.tiles), report)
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

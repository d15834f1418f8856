"""Bringing a dictionary, changing it and deleting it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from wordhall.runtime.processes import Progress, Reporter, ignore_progress, run_job
from wordhall.site.common import Player, Tx
from wordhall.site.reading.dictionaries.views import ShownDictionary, saved_dictionary
from wordhall.site.reading.queries import DICTIONARIES, SavedDictionary, Volume
from wordhall.site.vocabulary.access import QuotaLeft, check_may_add, quota_left
from wordhall.site.vocabulary.actions import Edit, new_of, revised, save_revision
from wordhall.site.vocabulary.deletion.actions import put_in_bin
from wordhall.site.vocabulary.uploads import UploadedFile
from wordhall.words.decks.builder import language_tag
from wordhall.words.dictionaries.dictionary import base_language
from wordhall.words.dictionaries.yomitan import ParsedDictionary, read_yomitan
from wordhall.words.headwords import Block


class DictionaryChange(Edit):
    language: str | None = None
    into: str | None = None


@dataclass(frozen=True, kw_only=True)
class ImportedDictionary(ShownDictionary):
    """Entries with no word or no text were `skipped`. One that it `replaced` is in the bin."""

    skipped: int
    replaced: bool


def import_dictionary(
    tx: Tx,
    owner: Player,
    file: UploadedFile,
    language: str | None = None,
    report: Reporter = ignore_progress,
) -> ImportedDictionary:
    """It takes the place of the owner's unpublished one of that title and language."""
    check_may_add(tx, DICTIONARIES, owner)
    language = language and _language(language)
    job = partial(_fill, file, volume := Volume.new(tx), quota_left(tx, owner.id))
    read, size = run_job(job, report, file.is_long)
    quota_left(tx, owner.id).check(size)  # another import may have ended meanwhile
    saved = SavedDictionary(
        **new_of(tx, owner, read.title),
        size=read.size,
        language=language or read.language,
        into=read.into,
        credit=read.credit,
        volume=volume.id,
        bytes=size,
    )
    own = (it for it in DICTIONARIES.owned(tx, owner.id) if not it.published)
    older = [it for it in own if (it.title, it.language) == (saved.title, saved.language)]
    for each in older:
        put_in_bin(tx, DICTIONARIES, owner, each)
    DICTIONARIES.add(tx, saved)
    shown = vars(ShownDictionary.of(saved, owner))
    return ImportedDictionary(**shown, skipped=read.skipped, replaced=bool(older))


def edit_dictionary(tx: Tx, by: Player, name: str, edit: DictionaryChange) -> ShownDictionary:
    new = revised(tx, by, old := saved_dictionary(tx, name), edit)
    language, into = _language(edit.language or old.language), _language(edit.into or old.into)
    save_revision(tx, DICTIONARIES, by, old, new := replace(new, language=language, into=into))
    return ShownDictionary.of(new, by)


def delete_dictionary(tx: Tx, by: Player, name: str) -> None:
    put_in_bin(tx, DICTIONARIES, by, saved_dictionary(tx, name))


def _language(given: str) -> str:
    return base_language(language_tag(given))


def _fill(
    file: UploadedFile, volume: Volume, quota: QuotaLeft, report: Reporter
) -> tuple[ParsedDictionary, int]:
    """A job for a worker process. Also returns the bytes that were stored."""
    size = reported = 0

    def keep(blocks: Iterator[Block]) -> None:
        nonlocal size
        size = volume.fill(blocks, quota)

    def advance(share: float) -> None:
        nonlocal reported
        if (percent := int(100 * share)) > reported:
            report(Progress("reading", (reported := percent) / 100))

    with file.path.open("rb") as stream:
        return read_yomitan(stream, keep, advance), size

"""Importing and editing the word lists that have names."""

from dataclasses import replace
from functools import partial

from wordhall.runtime.processes import Reporter, ignore_progress, run_job
from wordhall.site.common import Player, Tx, clean_title, name_from
from wordhall.site.vocabulary import access, actions
from wordhall.site.vocabulary.lists import editing, importing, queries, source, views
from wordhall.site.vocabulary.lists.queries import LISTS, SavedList
from wordhall.site.vocabulary.uploads import UploadedFile
from wordhall.words.word_list import WordList


class ListChange(actions.Edit):
    add: str = ""
    remove: str = ""


def preview(
    tx: Tx, player: Player, file: UploadedFile, choices: importing.ListChoices, report: Reporter
) -> importing.ListPreview:
    job = partial(importing.preview_list, file, _resolved(tx, choices, player))
    shown, tiles = run_job(job, report, file.is_long)
    return replace(shown, tiles=views.name_tiles(tiles, source.as_edited(tx, tiles)))


def import_list(
    tx: Tx,
    owner: Player,
    file: UploadedFile,
    choices: importing.ListChoices,
    title: str | None = None,
    report: Reporter = ignore_progress,
) -> views.ListedList:
    new = actions.new_of(tx, owner, file.title if title is None else title)
    access.check_may_add(tx, LISTS, owner)
    packed = run_job(
        partial(importing.build_list, file, _resolved(tx, choices, owner)), report, file.is_long
    )
    access.quota_left(tx, owner.id).check(packed.stored_bytes)
    LISTS.add(tx, saved := SavedList(**new, **queries.add_version(tx, packed)))
    return views.listed_list(saved, owner)


def publish_list(tx: Tx, words: WordList, title: str, replacing: bool) -> SavedList:
    actions.check_name(tx, LISTS, title, replacing)
    if old := LISTS.find_ever(tx, title):
        words = editing.keeping_definitions(source.as_imported(tx, old), words)
    naming = queries.add_version(tx, words)
    saved = SavedList(name=name_from(title), title=clean_title(title), saved_at=tx.now, **naming)
    return actions.publish(tx, LISTS, saved, replacing)


def edit_list(tx: Tx, by: Player, name: str, edit: ListChange) -> views.ListEdited:
    new = actions.revised(tx, by, old := source.saved_list(tx, name), edit)
    access.quota_left(tx, old.owner_id).check(len(edit.add))
    made = editing.edit_words(tx, source.as_imported(tx, old), edit.add, edit.remove)
    return _save(tx, by, old, new, made)


def define_list(tx: Tx, by: Player, name: str, file: UploadedFile) -> views.ListEdited:
    new = actions.revised(tx, by, old := source.saved_list(tx, name))
    quota = access.quota_left(tx, old.owner_id)
    return _save(
        tx, by, old, new, editing.define_words(tx, source.as_imported(tx, old), file, quota)
    )


def _save(
    tx: Tx, by: Player, old: SavedList, new: SavedList, made: editing.NewVersion
) -> views.ListEdited:
    new = replace(new, size=made.size, version=made.version, definitions=made.definitions)
    actions.save_revision(tx, LISTS, by, old, new)
    report = made.skipped, made.notes, [each.data for each in made.notes]
    counts = made.added, made.removed, made.defined
    return views.ListEdited(*report, *counts, views.list_page(tx, by, old.name))


def _resolved(tx: Tx, choices: importing.ListChoices, player: Player) -> importing.ListChoices:
    """The reader knows the built-in sets by name, but not the derived ones."""
    if not isinstance(choices.tiles, str):
        return choices
    return replace(
        choices, tiles=source.known_tile_sets(tx, player).get(choices.tiles, choices.tiles)
    )

"""Importing, editing and deleting the word lists that have names."""

from dataclasses import dataclass, replace
from functools import partial

from wordhall.runtime.processes import Reporter, ignore_progress, run_job
from wordhall.site.common.players import Player
from wordhall.site.common.site import Tx
from wordhall.site.common.titles import clean_title, name_from
from wordhall.site.vocabulary.access import check_may_add, room_of
from wordhall.site.vocabulary.actions import (
    Edit,
    check_name,
    new_of,
    publish,
    remove_saved,
    revised,
    save_revision,
)
from wordhall.site.vocabulary.lists import queries
from wordhall.site.vocabulary.lists.editing import edit_words
from wordhall.site.vocabulary.lists.importing import (
    ListChoices,
    ListPreview,
    build_list,
    preview_list,
)
from wordhall.site.vocabulary.lists.queries import LISTS, SavedList
from wordhall.site.vocabulary.lists.source import (
    as_edited,
    as_imported,
    known_tile_sets,
    saved_list,
)
from wordhall.site.vocabulary.lists.views import (
    ListEdited,
    ListedList,
    list_page,
    listed_list,
    name_tiles,
)
from wordhall.site.vocabulary.uploads import UploadedFile
from wordhall.words.word_list import WordList


@dataclass(frozen=True)
class ListEdit(Edit):
    add: str = ""
    remove: str = ""


def preview(
    tx: Tx, player: Player, file: UploadedFile, choices: ListChoices, report: Reporter
) -> ListPreview:
    job = partial(preview_list, file, _resolved(tx, choices, player))
    shown, tiles = run_job(job, report, file.is_long)
    return replace(shown, tiles=name_tiles(tiles, as_edited(tx, tiles)))


def import_list(
    tx: Tx,
    owner: Player,
    file: UploadedFile,
    choices: ListChoices,
    title: str | None = None,
    report: Reporter = ignore_progress,
) -> ListedList:
    new = new_of(tx, owner, file.title if title is None else title)
    check_may_add(tx, LISTS, owner)
    packed = run_job(partial(build_list, file, _resolved(tx, choices, owner)), report, file.is_long)
    room_of(tx, owner.id).check(len(packed.words))
    LISTS.add(tx, saved := SavedList(**new, **queries.add_version(tx, packed)))
    return listed_list(saved, owner)


def publish_list(tx: Tx, words: WordList, title: str, replacing: bool) -> SavedList:
    check_name(tx, LISTS, title, replacing)
    naming = queries.add_version(tx, words)
    saved = SavedList(name=name_from(title), title=clean_title(title), saved_at=tx.now, **naming)
    return publish(tx, LISTS, saved, replacing)


def edit_list(tx: Tx, by: Player, name: str, edit: ListEdit) -> ListEdited:
    new = revised(tx, by, old := saved_list(tx, name), edit)
    room_of(tx, old.owner_id).check(len(edit.add))
    made = edit_words(tx, as_imported(tx, old), edit.add, edit.remove)
    save_revision(tx, LISTS, by, old, replace(new, size=made.size, version=made.version))
    report = made.skipped, made.notes, [each.data for each in made.notes]
    return ListEdited(*report, made.added, made.removed, list_page(tx, by, name))


def delete_list(tx: Tx, by: Player, name: str) -> None:
    remove_saved(tx, LISTS, by, saved_list(tx, name))


def _resolved(tx: Tx, choices: ListChoices, player: Player) -> ListChoices:
    """The reader knows the built-in sets by name, but not the derived ones."""
    if not isinstance(choices.tiles, str):
        return choices
    return replace(choices, tiles=known_tile_sets(tx, player).get(choices.tiles, choices.tiles))

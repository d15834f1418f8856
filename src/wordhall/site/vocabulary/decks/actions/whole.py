"""Making and replacing whole decks."""

import json
import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from wordhall.errors import BadInput
from wordhall.messages import Message
from wordhall.runtime.processes import Reporter, ignore_progress, run_job
from wordhall.site.common import Player, Site, Tx, clean_title, name_from
from wordhall.site.consequences import Consequences
from wordhall.site.vocabulary import access, actions
from wordhall.site.vocabulary.decks import hooks, importing, source, views
from wordhall.site.vocabulary.decks.access import access_at
from wordhall.site.vocabulary.decks.exports import original_of
from wordhall.site.vocabulary.decks.filling import Filled, Filler, Target
from wordhall.site.vocabulary.decks.hooks import ImportedHistory
from wordhall.site.vocabulary.decks.losses import deck_losses
from wordhall.site.vocabulary.decks.opening import open_to_show
from wordhall.site.vocabulary.decks.queries import decks
from wordhall.site.vocabulary.decks.queries.decks import DECKS
from wordhall.site.vocabulary.decks.reimporting import Chosen, Reading, chosen_in
from wordhall.site.vocabulary.uploads import UploadedFile
from wordhall.site.vocabulary.views import Listed
from wordhall.words.decks.built_in import built_in_decks
from wordhall.words.decks.deck import Item
from wordhall.words.decks.iknow import Original
from wordhall.words.decks.reader import DeckChoices

logger = logging.getLogger(__name__)

QUICK_ITEMS = 2000


def import_deck(
    tx: Tx,
    owner: Player,
    file: UploadedFile,
    choices: DeckChoices,
    title: str | None = None,
    report: Reporter = ignore_progress,
) -> Listed:
    access.check_may_add(tx, decks.DECKS, owner)
    title = None if title is None else clean_title(title)
    read = _read(tx, file, Reading(chosen_in(choices)), owner.id, None, report)
    saved = _imported(read, **actions.new_of(tx, owner, title or read.report.title))
    if read.history:
        hooks.importing_history(
            tx, owner, ImportedHistory(saved.name, True, source.StoredDeck(tx, saved), read.history)
        )
    decks.DECKS.add(tx, saved, goal=read.filled.goal)
    return Listed.of(saved, owner)


def import_over(
    tx: Tx,
    by: Player,
    name: str,
    file: UploadedFile,
    asked: Chosen,
    afresh: bool = False,
    report: Reporter = ignore_progress,
) -> views.DeckPage:
    """Items that the newer file still has keep their ids, and so what was learned of them.

    It is read with the deck's own choices, unless `afresh`, and with those `asked`.
    """
    new = actions.revised(tx, by, old := source.saved_deck(tx, name))
    read = _read(tx, file, _reading(old, asked, afresh), old.owner_id, old, report)
    new = _imported(read, **vars(new))
    if read.history is not None:  # even an empty one says that no card is suspended
        hooks.importing_history(
            tx, by, ImportedHistory(new.name, False, source.StoredDeck(tx, new), read.history)
        )
    actions.save_revision(tx, decks.DECKS, by, old, new, goal=read.filled.goal)
    return views.deck_page(tx, by, name)


def preview_over(
    tx: Tx,
    by: Player,
    name: str,
    file: UploadedFile,
    asked: Chosen,
    afresh: bool = False,
    report: Reporter = ignore_progress,
) -> importing.ReplacementPreview:
    access.check_may_edit(by, old := source.saved_deck(tx, name))
    reading = _reading(old, asked, afresh)
    job = partial(importing.preview_replacement, file, reading, tx.database, old.item_set)
    preview, gone = run_job(job, report, _is_long(file, old))
    if not gone:
        return preview
    wakes = Message("What was learned of a word comes back if the word does.", code="cards_wake")
    return replace(preview, consequences=Consequences.of([*deck_losses(tx, by, old, gone), wakes]))


def make_deck(
    tx: Tx,
    owner: Player,
    title: str,
    items: Sequence[Item],
    files: Mapping[str, bytes] | None = None,
) -> decks.SavedDeck:
    new, quota = actions.new_of(tx, owner, title), access.quota_left(tx, owner.id)
    quota.check(size_with(items, files))
    access.check_may_add(tx, decks.DECKS, owner)
    filler = Filler(target_for(tx, None, quota))
    for name, content in (files or {}).items():
        filler.keep(name, content)
    filled = filler.finish(items, Original())
    decks.DECKS.add(tx, saved := _pointing_at(filled, **new), goal=filled.goal)
    return saved


def size_with(items: Sequence[Item], files: Mapping[str, bytes] | None) -> int:
    """Roughly what they will take of a quota."""
    return sum(map(len, (*(item.searched_text() for item in items), *(files or {}).values())))


def copy_deck(tx: Tx, by: Player, address: str, title: str | None) -> Listed:
    """As much of it as the player may see, with its media and credit, and nobody's progress."""
    access.check_may_add(tx, decks.DECKS, by)
    allowed = access_at(tx, by, address)
    deck = source.whole_of(open_to_show(tx, allowed))
    new = actions.new_of(tx, by, clean_title(deck.title if title is None else title))
    filler = Filler(target_for(tx, None, quota := access.quota_left(tx, by.id)))
    for name in {name for item in deck.items for name in item.media()}:
        if content := decks.stored_media(tx, name):
            filler.keep(name, content)
    filled = filler.finish(deck.items, original_of(tx, name_from(allowed.name), allowed.only))
    quota.check(filled.bytes)
    decks.DECKS.add(tx, saved := _pointing_at(filled, **new), goal=filled.goal)
    return Listed.of(saved, by)


def publish_deck(
    tx: Tx,
    file: UploadedFile,
    choices: DeckChoices,
    name: str | None,
    replacing: bool,
    afresh: bool = False,
) -> tuple[decks.SavedDeck, importing.DeckPreview]:
    """For the command line, which has no moves to hold up and so does the work itself."""
    name = name_from(name or importing.preview_deck(file, choices, ignore_progress).title)
    if name in built_in_decks() and not replacing:
        raise actions.name_taken(DECKS, name)
    actions.check_name(tx, decks.DECKS, name, replacing)
    old = DECKS.find_ever(tx, name)
    target = replace(
        target_for(tx, old, access.QuotaLeft()),
        built_in=built_in_decks()[name].items if name in built_in_decks() else (),
        needs_own_ids=decks.was_erased(tx, name),
    )
    reading = _reading(old, chosen_in(choices), afresh)
    read = importing.fill_from_file(file, reading, target, ignore_progress)
    saved = _imported(read, name=name, title=clean_title(read.report.title), saved_at=tx.now)
    return actions.publish(tx, decks.DECKS, saved, replacing, goal=read.filled.goal), read.report


def split_old_decks(site: Site) -> None:
    """Format 1 kept a deck as one goal. Its items get their rows when the site is opened."""
    for name, size in decks.unsplit_decks(site.reader):
        try:
            site.run(_split, name, size)
        except BadInput as error:
            logger.error("A deck of format 1 cannot be read: %s", error)


def target_for(tx: Tx, old: decks.SavedDeck | None, quota: access.QuotaLeft) -> Target:
    """Whichever of the two sets the deck does not use in the end is removed."""
    if old:
        tx.afterwards(decks.release_set, old.item_set)
    return Target(tx.database, decks.new_set(tx), quota, old.item_set if old else None)


def _split(tx: Tx, name: str, size: int) -> None:
    job = partial(importing.split_goal, name, target_for(tx, None, access.QuotaLeft()))
    decks.adopt_set(tx, name, run_job(job, ignore_progress, size > QUICK_ITEMS)._asdict())


def _pointing_at(filled: Filled, **facts: Any) -> decks.SavedDeck:
    facts |= {"item_set": filled.item_set, "size": filled.size, "bytes": filled.bytes}
    return decks.SavedDeck(**facts)


def _imported(read: importing.Imported, **facts: Any) -> decks.SavedDeck:
    choices = None if read.choices is None else json.dumps(read.choices)
    return _pointing_at(read.filled, **facts | {"choices": choices})


def _reading(old: decks.SavedDeck | None, asked: Chosen, afresh: bool) -> Reading:
    return Reading(asked, old.chosen, afresh) if old and old.item_set else Reading(asked)


def _is_long(file: UploadedFile, old: decks.SavedDeck | None) -> bool:
    return file.is_long or bool(old and old.size > QUICK_ITEMS)


def _read(
    tx: Tx,
    file: UploadedFile,
    reading: Reading,
    owner_id: str | None,
    old: decks.SavedDeck | None,
    report: Reporter,
) -> importing.Imported:
    freed, quota = old.bytes if old else 0, access.quota_left(tx, owner_id)
    target = target_for(tx, old, replace(quota, left=quota.left + freed))
    job = partial(importing.fill_from_file, file, reading, target)
    read = run_job(job, report, _is_long(file, old))
    # Another import may have ended meanwhile.
    access.quota_left(tx, owner_id).check(read.filled.bytes - freed)
    return read

"""Editing a deck's items."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from pydantic import BaseModel, StrictInt

from wordhall.errors import BadInput, quote
from wordhall.messages import Message
from wordhall.runtime.processes import ignore_progress, run_job
from wordhall.site.common import Player, Tx, new_id
from wordhall.site.vocabulary.access import QuotaLeft, check_may_edit, quota_left
from wordhall.site.vocabulary.actions import Edit, revised, save_revision
from wordhall.site.vocabulary.decks.actions.whole import QUICK_ITEMS, size_with, target_for
from wordhall.site.vocabulary.decks.importing import relabel
from wordhall.site.vocabulary.decks.loaded import follow_edit
from wordhall.site.vocabulary.decks.losses import is_in_use
from wordhall.site.vocabulary.decks.queries.decks import DECKS, SavedDeck, change_items
from wordhall.site.vocabulary.decks.source import StoredDeck, saved_deck
from wordhall.site.vocabulary.decks.views import AddedPairs, DeckPage, deck_page
from wordhall.words.decks.builder import LIMITS, fault, language_tag
from wordhall.words.decks.deck import SPELLING, Item, Phrase, distinct
from wordhall.words.decks.editing import Typed, edited, in_languages
from wordhall.words.decks.identity import is_rewritten, returned
from wordhall.words.decks.media import is_picture, known_media
from wordhall.words.decks.reader import DeckChoices, read_deck

ItemRef = str | int
"""An item's id, or its index at the edit's revision."""
MediaKind = Literal["sound", "picture"]


class ChangedRow(BaseModel):
    """A row is named by its `id`, or else by its `index` at the given revision."""

    id: str | None = None
    index: int | None = None
    cue: str
    response: str
    reading: str | None = None
    response_reading: str | None = None
    sentence: str | None = None

    @property
    def ref(self) -> ItemRef:
        if (ref := self.index if self.id is None else self.id) is None:
            raise BadInput("A changed row needs an id or an index.", field="change")
        return ref


class DeckChange(Edit):
    cue_language: str | None = None
    response_language: str | None = None
    change: list[ChangedRow] = []
    add: list[Typed] = []
    remove: list[StrictInt | str] = []


def edit_deck(tx: Tx, by: Player, name: str, edit: DeckChange) -> DeckPage:
    new = revised(tx, by, old := saved_deck(tx, name), edit)
    stored = StoredDeck(tx, old)
    first = stored.first_pair()
    had, wanted = first.languages, (edit.cue_language, edit.response_language)
    languages = tuple(
        was if it is None else language_tag(it) for it, was in zip(wanted, had, strict=True)
    )
    typed = {
        it.ref: Typed(it.cue, it.response, it.reading, it.response_reading, it.sentence)
        for it in edit.change
    }
    found = {ref: _item(stored, ref) for ref in (*typed, *edit.remove)}
    gone = {found[ref].id for ref in edit.remove}
    changed = {found[ref].id: edited(found[ref], it) for ref, it in typed.items()}
    kind = SPELLING if first.is_spelling else None
    blank = Item(Phrase("", languages[0]), Phrase("", languages[1]), kind=kind)
    before = list({item.id: item for item in found.values()}.values())
    added = [edited(replace(blank, id=new_id()), it) for it in edit.add]
    changed = {key: item for key, item in changed.items() if key not in gone}
    after, successors = _identified(tx, old, before, changed, added)
    _check_size(stored, old.size - len(before) + len(after), before, after)
    quota_left(tx, old.owner_id).check(sum(len(it.searched_text()) for it in added))
    if languages != had:
        job = partial(relabel, old.name, languages, target_for(tx, old, QuotaLeft()))
        filled = run_job(job, ignore_progress, old.size > QUICK_ITEMS)
        new = replace(new, item_set=filled.item_set, bytes=filled.bytes)
        after = [in_languages(item, *languages) for item in after]
    _save(tx, by, old, new, before, after, successors=successors)
    return deck_page(tx, by, name)


def extend_deck(
    tx: Tx,
    by: Player,
    old: SavedDeck,
    items: Sequence[Item],
    files: Mapping[str, bytes] | None = None,
) -> SavedDeck:
    """Items that it has already are brought up to date. `files` are their media, by name."""
    quota_left(tx, by.id).check(size_with(items, files))
    before = StoredDeck(tx, old).find(item.id for item in items)
    LIMITS.check(old.size + len(items) - len(before))
    return _save(tx, by, old, revised(tx, by, old), before, items, files)


def add_pasted(tx: Tx, by: Player, name: str, text: str) -> AddedPairs:
    """Lines that make no item, or that the deck already has, are passed over and reported."""
    check_may_edit(by, old := saved_deck(tx, name))
    stored = StoredDeck(tx, old)
    choices = DeckChoices(encoding="utf-8", spelling=stored.first_pair().is_spelling)
    read = read_deck(io.BytesIO(text.encode(errors="replace")), "", choices)
    had = {item.key for item in stored.repeated_by(read.deck.items)}
    typed = [Typed.of(item) for item in read.deck.items if item.key not in had]
    edit_deck(tx, by, name, DeckChange(revision=old.revision, add=typed))
    header = Message("Took the first row as a header.", code="pasted_header")
    notes = [header] * bool(read.choices.header) + [each.note for each in read.skipped]
    for cue, _, _ in sorted(had):
        notes.append(Message("The deck already has {cue:quoted}.", code="already_in_deck", cue=cue))
    return AddedPairs(len(typed), notes, [each.data for each in notes])


def attach_media(tx: Tx, by: Player, name: str, item_id: str, content: bytes) -> DeckPage:
    """A sound goes with the cue, and a picture with the response, unless they replace one."""
    new = revised(tx, by, old := saved_deck(tx, name))
    called = known_media(content, "The file")
    quota_left(tx, old.owner_id).check(len(content))
    item = _item(StoredDeck(tx, old), item_id)
    changed = _with_media(item, "picture" if is_picture(called) else "sound", called)
    _save(tx, by, old, new, [item], [changed], {called: content})
    return deck_page(tx, by, name)


def detach_media(tx: Tx, by: Player, name: str, item_id: str, kind: MediaKind) -> DeckPage:
    new = revised(tx, by, old := saved_deck(tx, name))
    item = _item(StoredDeck(tx, old), item_id)
    if reason := fault(changed := _with_media(item, kind, None)):
        raise BadInput("That cannot be removed: {reason}.", reason=reason)
    _save(tx, by, old, new, [item], [changed])
    return deck_page(tx, by, name)


def _save(
    tx: Tx,
    by: Player,
    old: SavedDeck,
    new: SavedDeck,
    before: Sequence[Item],
    after: Sequence[Item],
    files: Mapping[str, bytes] | None = None,
    successors: Mapping[str, str] | None = None,
) -> SavedDeck:
    new = replace(new, size=old.size - len(before) + len(after))
    save_revision(tx, DECKS, by, old, new)
    change_items(tx, new, before, after, files or {}, successors or {})
    follow_edit(tx, new)
    return new


def _identified(
    tx: Tx,
    saved: SavedDeck,
    before: Sequence[Item],
    changed: Mapping[str, Item],
    added: Sequence[Item],
) -> tuple[list[Item], dict[str, str]]:
    """The items under their right ids, and the id that takes the place of each rewritten one's.

    What was learned of a row does not pass to other words that are typed over it, and comes back
    with its own.
    """
    rewritten = [it for it in before if it.id in changed and is_rewritten(it, changed[it.id])]
    retired = {item.id for item in rewritten if is_in_use(tx, saved.name, item.id)}
    going = [item for item in before if item.id in retired or item.id not in changed]
    earlier = StoredDeck(tx, saved).former([*added, *changed.values()])
    former = {item.key: item for item in (*reversed(earlier), *going)}
    retired |= {item.id for item in rewritten if changed[item.id].key in former}

    def as_before(item: Item) -> Item:
        return returned(former.pop(item.key), item) if item.key in former else item

    new = {key: as_before(replace(changed[key], id=new_id(), gap_cards=())) for key in retired}
    after = [*{**changed, **new}.values(), *map(as_before, added)]
    return after, {key: item.id for key, item in new.items()}


def _item(stored: StoredDeck, ref: ItemRef) -> Item:
    if isinstance(ref, str):
        found = stored.find([ref])
    else:
        found = [item for _, item in stored.search("", ref, 1)] if ref >= 0 else []
    if not found:
        named = quote(ref) if isinstance(ref, str) else ref + 1
        raise BadInput(
            "The deck has no item {item}.",
            for_player="That item has been deleted.",
            code="no_such_item",
            item=named,
        )
    return found[0]


def _check_size(
    stored: StoredDeck, size: int, before: Sequence[Item], after: Sequence[Item]
) -> None:
    LIMITS.check(size)
    touched = {item.id for item in before}
    some = [it for _, it in stored.search("", 0, len(before) + 20)]
    kept = [*after, *(item for item in some if item.id not in touched)]
    # Words that are collected one at a time begin a deck with fewer.
    least = len(distinct([*before, *some], 2))
    if size <= len(kept) and (count := len(distinct(kept, 2))) < least:
        raise BadInput(
            "A deck needs at least 2 distinct items, and this would have {count}.",
            code="deck_too_small",
            count=count,
        )


def _with_media(item: Item, kind: MediaKind, name: str | None) -> Item:
    on_cue = getattr(item.cue, kind) or (kind == "sound" and not item.response.sound)
    side = "cue" if on_cue else "response"
    return replace(item, **{side: replace(getattr(item, side), **{kind: name})})

"""Importing and editing decks."""

import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from wordhall.errors import BadInput, quote
from wordhall.hall.ids import new_id
from wordhall.hall.vocabulary.decks.imports import (
    DeckPreview,
    Imported,
    Target,
    import_deck,
    preview_deck,
    relabel,
)
from wordhall.hall.vocabulary.decks.shelf import QUICK_ITEMS, DeckPage, DeckShelf
from wordhall.hall.vocabulary.ownership import Edit, Listed, Room, clean_title, name_from
from wordhall.hall.vocabulary.uploads import UploadedFile
from wordhall.hall.workers.processes import Report, ignore_progress, run_job
from wordhall.messages import Message, MessageData
from wordhall.store.catalogue import Entry
from wordhall.store.decks import Filler, change_items
from wordhall.store.players import Player
from wordhall.words.decks.builder import LIMITS, fault, language_tag
from wordhall.words.decks.built_in import built_in_decks
from wordhall.words.decks.deck import Item, Phrase, distinct
from wordhall.words.decks.editing import Typed, edited, in_languages
from wordhall.words.decks.history import PastAnswer
from wordhall.words.decks.iknow import Original
from wordhall.words.decks.media import check_media_size, is_picture, name_of_media
from wordhall.words.decks.reader import DeckChoices, read_deck

ItemRef = str | int
"""An item's id, or its index at the edit's revision."""

MediaKind = Literal["sound", "picture"]


@dataclass(frozen=True)
class DeckEdit(Edit):
    cue_language: str | None = None
    response_language: str | None = None
    change: Mapping[ItemRef, Typed] = field(default_factory=dict)
    add: Sequence[Typed] = ()
    remove: Sequence[ItemRef] = ()


@dataclass(frozen=True)
class AddedPairs:
    added: int
    notes: list[Message]
    messages: list[MessageData]


class Decks(DeckShelf):
    on_history: Callable[[Player, str, Sequence[PastAnswer]], None] = staticmethod(lambda *_: None)
    """Hears of the answers in a file that a player has imported, with the deck's name."""

    def preview(self, file: UploadedFile, choices: DeckChoices, report: Report) -> DeckPreview:
        return run_job(partial(preview_deck, file, choices), report, file.is_long)

    def add_own(
        self,
        owner: Player,
        file: UploadedFile,
        choices: DeckChoices,
        title: str | None,
        report: Report,
    ) -> Listed:
        self._entries.check_room(owner)
        title = None if title is None else clean_title(title)
        with self._importing(file, choices, owner.id, None, report) as new:
            named = title or new.report.title
            entry = self._entries.add(owner, named, new.filled.size, new.filled.columns())
        if new.history:
            self.on_history(owner, entry.name, new.history)
        return Listed.of(entry, owner)

    def add_items(
        self, owner: Player, title: str, items: Sequence[Item], extending: bool = False
    ) -> Listed:
        """A new deck; or, when `extending`, more items in the player's deck of that title."""
        room = self._entries.room_of(owner.id)
        room.check(sum(len(item.searched_text()) for item in items))
        named = (it for it in self._entries.owned(owner) if it.title == title and not it.published)
        if extending and (found := next(named, None)):
            old, entry = self._entries.begin(owner, found.name, Edit(None))
            before = self._open(old).find(item.id for item in items)
            entry = replace(entry, size=old.size + len(items) - len(before))
            LIMITS.check(entry.size)
            self._commit(owner, old, entry, before, items, {})
            return Listed.of(entry, owner)
        self._entries.check_room(owner)
        with self._replacing(None, room) as target:
            filled = Filler(self._database, target.item_set).finish(items, Original(), None)
            return Listed.of(self._entries.add(owner, title, filled.size, filled.columns()), owner)

    def add_to_site(
        self, file: UploadedFile, choices: DeckChoices, name: str | None, replacing: bool
    ) -> tuple[Entry, DeckPreview]:
        """For the command line, which has no moves to hold up and so does the work itself."""
        name = name_from(name or preview_deck(file, choices, ignore_progress).title)
        if name in built_in_decks() and not replacing:
            raise self._entries.taken(name)
        self._entries.check_name(name, replacing)
        older = self._open(old).item_set if (old := self._entries.find(name)) else None
        with self._store.new_set(self._clock()) as item_set:
            target = Target(self._database, item_set, Room(), older)
            new = import_deck(file, choices, target, ignore_progress)
            content = new.filled.size, new.filled.columns()
            return self._entries.add_to_site(
                name, new.report.title, *content, replacing
            ), new.report

    def replace_file(
        self, by: Player, name: str, file: UploadedFile, choices: DeckChoices, report: Report
    ) -> DeckPage:
        """Items that the newer file still has keep their ids, and so what was learned of them."""
        old, entry = self._entries.begin(by, name, Edit(None))
        with self._importing(file, choices, old.owner_id, old, report) as new:
            self._entries.commit(by, old, entry, new.filled.columns())
        if new.history is not None:  # even an empty one says that no card is suspended
            self.on_history(by, old.name, new.history)
        return self.page(by, name)

    def edit(self, by: Player, name: str, edit: DeckEdit) -> DeckPage:
        old, entry = self._entries.begin(by, name, edit)
        item_set = self._open(old).item_set
        had = self._store.first_pair(item_set).languages
        wanted = (edit.cue_language, edit.response_language)
        languages = tuple(
            was if it is None else language_tag(it) for it, was in zip(wanted, had, strict=True)
        )
        found = {ref: self._item(item_set, ref) for ref in (*edit.change, *edit.remove)}
        gone = {found[ref].id for ref in edit.remove}
        changed = {found[ref].id: edited(found[ref], typed) for ref, typed in edit.change.items()}
        blank = Item(Phrase("", languages[0]), Phrase("", languages[1]))
        added = [edited(replace(blank, id=new_id()), typed) for typed in edit.add]
        before = list({item.id: item for item in found.values()}.values())
        after = [item for item in changed.values() if item.id not in gone] + added
        self._check_size(item_set, old.size - len(before) + len(after), before, after)
        self._entries.room_of(old.owner_id).check(sum(len(it.searched_text()) for it in added))
        entry = replace(entry, size=old.size - len(before) + len(after))
        if languages == had:
            self._commit(by, old, entry, before, after, {})
        else:
            with self._replacing(old, Room()) as target:
                job = partial(relabel, old.name, languages, target)
                content = run_job(job, ignore_progress, old.size > QUICK_ITEMS).columns()
                after = [in_languages(item, *languages) for item in after]
                also = partial(change_items, name=old.name, old=before, new=after, files={})
                self._entries.commit(by, old, entry, content | {"size": entry.size}, also)
        return self.page(by, name)

    def add_pasted(self, by: Player, name: str, text: str) -> AddedPairs:
        """Lines that make no item, or that the deck already has, are passed over and reported."""
        old, _ = self._entries.begin(by, name, Edit(None))
        read = read_deck(
            io.BytesIO(text.encode(errors="replace")), "", DeckChoices(encoding="utf-8")
        )
        had = self._store.known_keys(self._open(old).item_set, read.deck.items)
        new = [item for item in read.deck.items if item.key not in had]
        typed = [
            Typed(it.cloze or it.cue.text, it.response.text, it.cue.reading, it.response.reading)
            for it in new
        ]
        self.edit(by, name, DeckEdit(old.revision, add=typed))
        header = Message("Took the first row as a header.", code="pasted_header")
        notes = [header] if read.choices.header else []
        notes += [each.note for each in read.skipped]
        notes += [
            Message("The deck already has {cue:quoted}.", code="already_in_deck", cue=cue)
            for cue, _, _ in sorted(had)
        ]
        return AddedPairs(len(new), notes, [each.data for each in notes])

    def attach(self, by: Player, name: str, item_id: str, content: bytes) -> DeckPage:
        """A sound goes with the cue, and a picture with the response, unless they replace one."""
        old, entry = self._entries.begin(by, name, Edit(None))
        check_media_size(len(content), "The file")
        if (called := name_of_media(content)) is None:
            raise BadInput("This is neither a sound nor a picture such as JPEG, PNG or WebP.")
        self._entries.room_of(old.owner_id).check(len(content))
        item = self._item(self._open(old).item_set, item_id)
        new = _with_media(item, "picture" if is_picture(called) else "sound", called)
        self._commit(by, old, entry, [item], [new], {called: content})
        return self.page(by, name)

    def detach(self, by: Player, name: str, item_id: str, kind: MediaKind) -> DeckPage:
        old, entry = self._entries.begin(by, name, Edit(None))
        item = self._item(self._open(old).item_set, item_id)
        if reason := fault(new := _with_media(item, kind, None)):
            raise BadInput(f"The {kind} cannot be removed: {reason}.")
        self._commit(by, old, entry, [item], [new], {})
        return self.page(by, name)

    def remove(self, by: Player, name: str) -> None:
        self._entries.remove(by, name)

    def _commit(
        self,
        by: Player,
        old: Entry,
        entry: Entry,
        before: Sequence[Item],
        after: Sequence[Item],
        files: dict[str, bytes],
    ) -> None:
        also = partial(change_items, name=old.name, old=before, new=after, files=files)
        self._entries.commit(by, old, entry, {}, also)

    def _item(self, item_set: str, ref: ItemRef) -> Item:
        if isinstance(ref, str):
            found = self._store.find(item_set, [ref])
        else:
            found = [item for _, item in self._store.page(item_set, "", ref, 1)] if ref >= 0 else []
        if not found:
            named = quote(ref) if isinstance(ref, str) else ref + 1
            gone = "That item has been deleted."
            raise BadInput(f"The deck has no item {named}.", code="no_such_item", for_player=gone)
        return found[0]

    def _check_size(
        self, item_set: str, size: int, before: Sequence[Item], after: Sequence[Item]
    ) -> None:
        LIMITS.check(size)
        touched = {item.id for item in before}
        some = [it for _, it in self._store.page(item_set, "", 0, len(before) + 20)]
        kept = [*after, *(item for item in some if item.id not in touched)]
        if size <= len(kept) and (count := len(distinct(kept, 2))) < 2:
            raise BadInput(
                "A deck needs at least 2 distinct items, and this would have {count}.",
                code="deck_too_small",
                count=count,
            )

    @contextmanager
    def _replacing(self, old: Entry | None, room: Room) -> Iterator[Target]:
        """Whichever of the two sets the deck does not use after the block is removed."""
        older = self._open(old).item_set if old else None
        with self._store.new_set(self._clock()) as item_set:
            yield Target(self._database, item_set, room, older)
        if older:
            self._store.release(older)

    @contextmanager
    def _importing(
        self,
        file: UploadedFile,
        choices: DeckChoices,
        owner_id: str | None,
        old: Entry | None,
        report: Report,
    ) -> Iterator[Imported]:
        freed = self._store.bytes_of(old.name) if old else 0
        room = self._entries.room_of(owner_id)
        with self._replacing(old, replace(room, left=room.left + freed)) as target:
            new = run_job(partial(import_deck, file, choices, target), report, file.is_long)
            # Another import may have ended meanwhile.
            self._entries.room_of(owner_id).check(new.filled.stored_bytes - freed)
            yield new


def _with_media(item: Item, kind: MediaKind, name: str | None) -> Item:
    on_cue = getattr(item.cue, kind) or (kind == "sound" and not item.response.sound)
    side = "cue" if on_cue else "response"
    return replace(item, **{side: replace(getattr(item, side), **{kind: name})})

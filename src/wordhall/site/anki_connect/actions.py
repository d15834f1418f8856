"""What the address can do. It shows and changes only the notes that came by it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Base64Bytes, BaseModel, BeforeValidator, Field

from wordhall.errors import BadInput, WordhallError
from wordhall.refusals import Conflict, NotFound
from wordhall.site.accounts.queries import lock_player
from wordhall.site.anki_connect import queries
from wordhall.site.anki_connect.queries import NoteRow
from wordhall.site.common import Player, Tx, clean_title
from wordhall.site.learning.collecting import collect_under, own_deck, own_decks
from wordhall.site.reading.dictionaries.views import look_up
from wordhall.site.vocabulary.access import quota_left
from wordhall.site.vocabulary.decks.actions.items import extend_deck
from wordhall.site.vocabulary.decks.loaded import LoadedDecks
from wordhall.site.vocabulary.decks.queries.decks import SavedDeck
from wordhall.site.vocabulary.decks.source import StoredDeck
from wordhall.study.spelling import keys_of
from wordhall.words.decks.anki import fields as note_type
from wordhall.words.decks.deck import Item, Phrase
from wordhall.words.decks.editing import checked
from wordhall.words.decks.identity import is_rewritten
from wordhall.words.decks.media import known_media
from wordhall.words.decks.titles import COLLECTED

_DEFAULT_DECK = str(COLLECTED)
_MOST_TAGS, _DAY_SECONDS = 20, 24 * 3600
_TERM = re.compile(r'"((?:\\.|[^"\\])*)"|(\S+)')

Number = Annotated[int, Field(ge=0, lt=2**63)]
Numbers = Annotated[list[Number], Field(max_length=1000)]
Name = Annotated[str, Field(max_length=300, pattern=r"^[^\x00]*$")]


class SentFile(BaseModel):
    """It has to come as `data`: the site fetches no address and reads no path."""

    filename: Name
    data: Base64Bytes


Attached = Annotated[
    list[SentFile], BeforeValidator(lambda it: [it] if isinstance(it, dict) else it or [])
]


class NoteOptions(BaseModel):
    allows_duplicate: bool = Field(default=False, alias="allowDuplicate")


class SentFields(BaseModel):
    fields: dict[Name, str]
    audio: Attached = []
    picture: Attached = []


class NewNote(SentFields):
    deck: str = Field(default=_DEFAULT_DECK, alias="deckName")
    model: str = Field(default=note_type.MODEL, alias="modelName")
    tags: list[str] = []
    options: NoteOptions = NoteOptions()


class ChangedNote(SentFields):
    id: Number


def deck_names(tx: Tx, player: Player) -> list[str]:
    return [*dict.fromkeys([_DEFAULT_DECK, *(each.title for each in own_decks(tx, player))])]


def model_field_names(tx: Tx, player: Player, model_name: str) -> Sequence[str]:
    if model_name != note_type.MODEL:
        raise NotFound("The only note type is {name}.", name=note_type.MODEL)
    return note_type.FIELDS


def store_media_file(tx: Tx, player: Player, filename: Name, data: Base64Bytes) -> str:
    known_media(data, filename)
    quota_left(tx, player.id).check(queries.waiting_bytes(tx, player.id) + len(data))
    queries.keep_media(tx, player.id, filename, data)
    return filename


def can_add_notes(tx: Tx, player: Player, notes: list[NewNote]) -> list[bool]:
    """Yomitan asks with nothing but each note's word."""

    def can_add(note: NewNote) -> bool:
        try:
            _deck_for(tx, player, note)
        except WordhallError:
            return False
        return True

    return [*map(can_add, notes)]


def add_note(tx: Tx, player: Player, note: NewNote) -> int:
    """A deck that the player lacks is made. A note that comes again brings its card up to date."""
    blank = note_type.blank_item(note.fields)
    if saved := _deck_for(tx, player, note):
        cue, response = StoredDeck(tx, saved).first_pair().languages
        blank = Item(Phrase("", cue), Phrase("", response))
    item, files = _filled(tx, player, _tagged(blank, note.tags), note)
    item = item if item.response.text else _explained(tx, player, item)
    if not item.response.key:
        raise BadInput("The note needs a Meaning, a Picture, or a Word that a dictionary has.")
    added = collect_under(tx, player, item, clean_title(note.deck), files)
    number = queries.note_number(tx, player.id, added.deck, added.item_id)
    if not added.is_new:
        if number is None or not note.options.allows_duplicate:
            raise _duplicate()
        update_note_fields(tx, player, ChangedNote.model_construct(id=number, **dict(note)))
    queries.remove_media(tx, player.id, note_type.files_named(note.fields))
    return number or queries.add_note(tx, player.id, added.deck, added.item_id, item.cue.text)


def find_notes(tx: Tx, player: Player, query: Name) -> list[int]:
    """By `deck:`, `word:`, `added:` and `nid:`, all of which have to hold."""
    terms = (re.sub(r"\\(.)", r"\1", "".join(it)).partition(":") for it in _TERM.findall(query))
    wanted = {key.lower(): value for key, _, value in terms}
    deck, word, days, numbers = (wanted.pop(it, None) for it in ("deck", "word", "added", "nid"))
    if wanted.keys() - {"*"} or not re.fullmatch(r"[0-9]{0,9}", days or ""):
        raise BadInput("Notes can be found only by deck, word, added and nid.")
    rows = queries.notes_of(
        tx,
        player.id,
        None if numbers is None else [*map(int, re.findall(r"\d{1,18}", numbers))],
        word and note_type.word_in({"Word": word}),
        max(0, tx.now - int(days) * _DAY_SECONDS) if days else 0,
    )
    found = _with_items(tx, player, rows)
    return sorted(row.number for row, it, _ in found if deck in (None, it.title, "*"))


def notes_info(tx: Tx, player: Player, notes: Numbers) -> list[dict[str, Any]]:
    """A note has no cards to tell of. One that is not there is an empty object."""
    found = _with_items(tx, player, queries.notes_of(tx, player.id, notes))
    told = {
        row.number: {
            "noteId": row.number,
            "modelName": note_type.MODEL,
            "tags": item.tags,
            "cards": [],
            "fields": {
                name: {"value": value, "order": order}
                for order, (name, value) in enumerate(note_type.fields_of(item).items())
            },
        }
        for row, _, item in found
    }
    return [told.get(each, {}) for each in notes]


def update_note_fields(tx: Tx, player: Player, note: ChangedNote) -> None:
    lock_player(tx, player.id)
    found = [*_with_items(tx, player, queries.notes_of(tx, player.id, [note.id]))]
    if not found:
        raise NotFound("There is no such note.")
    _, saved, old = found[0]
    item, files = _filled(tx, player, old, note)
    if is_rewritten(old, item):  # what was learned of it must not pass to another word
        raise BadInput("That would make it another word. Add that as a new note.")
    extend_deck(tx, player, saved, [checked(item)], files)
    queries.change_word(tx, player.id, note.id, item.cue.text)
    queries.remove_media(tx, player.id, note_type.files_named(note.fields))


def add_tags(tx: Tx, player: Player, notes: Numbers, tags: str) -> None:
    lock_player(tx, player.id)
    by_deck: dict[SavedDeck, list[Item]] = {}
    for _, saved, item in _with_items(tx, player, queries.notes_of(tx, player.id, notes)):
        by_deck.setdefault(saved, []).append(_tagged(item, [tags]))
    for saved, items in by_deck.items():
        extend_deck(tx, player, saved, items)


def _deck_for(tx: Tx, player: Player, note: NewNote) -> SavedDeck | None:
    """It refuses a note that cannot be added."""
    model_field_names(tx, player, note.model)
    if not (word := note_type.word_in(note.fields)):
        raise BadInput("The note has neither a word nor a sentence.")
    saved = own_deck(tx, player, clean_title(note.deck))
    if saved and not note.options.allows_duplicate:
        loaded = tx.site.shared(LoadedDecks).stored(tx, saved).whole
        cue = Phrase(word, loaded.deck.items[0].cue.language)
        if any(
            it.cue.text == word for it in loaded.lookalikes.others(Item(cue, cue), keys_of(cue))
        ):
            raise _duplicate()
    return saved


def _duplicate() -> Conflict:
    """Both programs know it by these very words."""
    return Conflict("cannot create note because it is a duplicate")


def _filled(tx: Tx, player: Player, item: Item, note: SentFields) -> tuple[Item, dict[str, bytes]]:
    """And the files that it has come to use, by our names."""
    attached = {each.filename: each.data for each in (*note.audio, *note.picture)}
    sent = queries.waiting_media(tx, player.id, note_type.files_named(note.fields)) | attached
    names = {called: known_media(content, called) for called, content in sent.items()}
    item = note_type.filled(item, note.fields, names)
    files = {names[called]: it for called, it in sent.items() if names[called] in item.media()}
    return item, files


def _explained(tx: Tx, player: Player, item: Item) -> Item:
    """asbplayer has no meaning to send, unless one is typed."""
    cue = item.cue
    entries = look_up(tx, player, cue.text, *item.languages).entries
    whole = (it for it in entries if it.text == cue.text)
    if not (
        found := min(whole, key=lambda it: it.reading != (cue.reading or it.reading), default=None)
    ):
        return item
    cue = replace(cue, text=found.word, reading=cue.reading or found.reading)
    return replace(item, cue=cue, response=replace(item.response, text=found.senses[0]))


def _tagged(item: Item, tags: Iterable[str]) -> Item:
    given = ("".join(filter(str.isprintable, it))[:100] for each in tags for it in each.split())
    return replace(item, tags=tuple(dict.fromkeys([*item.tags, *filter(None, given)]))[:_MOST_TAGS])


def _with_items(
    tx: Tx, player: Player, rows: Sequence[NoteRow]
) -> Iterator[tuple[NoteRow, SavedDeck, Item]]:
    """Those that are still in a deck to which the player may add."""
    for saved in own_decks(tx, player) if rows else ():
        its = {row.item_id: row for row in rows if row.deck == saved.name}
        yield from ((its[it.id], saved, it) for it in StoredDeck(tx, saved).find(its))

"""What a caller is shown of decks."""

from dataclasses import dataclass, field, replace
from functools import partial

from wordhall.db.paging import page_of
from wordhall.messages import Message, MessageData
from wordhall.site.common import Player, Tx, name_from
from wordhall.site.vocabulary.access import may_edit
from wordhall.site.vocabulary.decks.access import access_at, address_for, grants_of
from wordhall.site.vocabulary.decks.exports import credit_of
from wordhall.site.vocabulary.decks.opening import open_to_show
from wordhall.site.vocabulary.decks.queries.decks import DECKS
from wordhall.site.vocabulary.decks.source import whole_of
from wordhall.site.vocabulary.views import Listed
from wordhall.study.cards import ANAGRAMS
from wordhall.words.decks.built_in import built_in_credit, built_in_decks, built_in_headings
from wordhall.words.decks.deck import Deck, Item, first_pair
from wordhall.words.decks.reader import Part, parts_of
from wordhall.words.decks.titles import title_message

_SHOWN = 100


@dataclass(frozen=True)
class DeckRow:
    """`index` counts the deck's items from 0. A cloze item's `cue` has its gaps as in Anki."""

    id: str
    index: int
    cue: str
    response: str
    reading: str | None
    response_reading: str | None
    sound: str | None
    picture: str | None
    sentence: str | None

    @classmethod
    def of(cls, index: int, item: Item) -> "DeckRow":
        cue, response = item.cue, item.response
        texts = item.cloze or cue.text, response.text, cue.reading, response.reading
        media = cue.sound or response.sound, cue.picture or response.picture
        return cls(item.id, index, *texts, *media, item.first_sentence)


@dataclass(frozen=True, kw_only=True)
class DeckPage(Listed):
    """It `is_part` of the deck where its caller was given only some of the words."""

    is_part: bool
    may_edit: bool
    revision: int
    # These would otherwise inherit a default.
    cue_language: str = field()
    response_language: str = field()
    has_anagrams: bool
    has_spellings: bool
    credit: str | None
    rows: list[DeckRow]
    next: int | None


@dataclass(frozen=True)
class AddedPairs:
    added: int
    notes: list[Message]
    messages: list[MessageData]


def listing(tx: Tx, player: Player | None = None) -> list[Listed]:
    """The decks of the site and of the player, and any others that they have played."""
    listed = {name: _built_in(name) for name in built_in_decks()}
    listed |= {saved.name: Listed.of(saved, player) for saved in DECKS.listed(tx, player)}
    for grant in grants_of(tx, player.id) if player else ():
        if (
            player
            and grant.by != "assignment"
            and grant.deck not in listed
            and (saved := DECKS.find(tx, grant.deck))
        ):
            allowed = access_at(tx, player, address_for(tx, player, saved.name))
            size = saved.size if allowed.only is None else len(allowed.only)
            listed[saved.name] = replace(Listed.of(saved, player), name=allowed.address, size=size)
    return [each for each in listed.values() if each.size]


def deck_page(
    tx: Tx,
    player: Player | None,
    address: str,
    search: str = "",
    start: int = 0,
    item_id: str | None = None,
) -> DeckPage:
    allowed, wanted = access_at(tx, player, address), search.strip().casefold()
    source, saved = open_to_show(tx, allowed), DECKS.find(tx, allowed.name)
    name = name_from(allowed.name)
    if saved or name in built_in_decks():
        listed = Listed.of(saved, player) if saved else _built_in(name)
    else:  # homework has kept these words of a deck that has gone
        listed = Listed(name, source.title, 0, published=False)
    if isinstance(source, Deck):
        listed, first = replace(listed, size=len(source.items)), first_pair(source.items)
        fetch = partial(_search, source, wanted, start)
    else:
        first, fetch = source.first_pair(), partial(source.search, wanted, start)
    if item_id is None:
        found, following = page_of(fetch, _SHOWN, lambda _: start + _SHOWN)
    else:
        whole = whole_of(source)
        found, following = [(whole.places[it.id], it) for it in whole.find([item_id])], None
    cue, response = first.languages
    return DeckPage(
        **vars(replace(listed, name=allowed.address, cue_language=cue, response_language=response)),
        is_part=allowed.only is not None,
        may_edit=saved is not None and allowed.only is None and may_edit(player, saved),
        revision=saved.revision if saved else 0,
        has_anagrams=first.kind == ANAGRAMS,
        has_spellings=first.is_spelling,
        credit=credit_for(tx, name),
        rows=[DeckRow.of(*each) for each in found],
        next=following,
    )


def credit_for(tx: Tx, name: str) -> str | None:
    if DECKS.find(tx, name := name_from(name)):
        return credit_of(tx, name) or None
    return built_in_credit(name) if name in built_in_decks() else None


def deck_parts(tx: Tx, player: Player | None, address: str) -> tuple[Part, ...]:
    allowed = access_at(tx, player, address)
    return parts_of(whole_of(open_to_show(tx, allowed)))


def _search(deck: Deck, text: str, start: int, most: int) -> list[tuple[int, Item]]:
    return [(at, it) for at, it in enumerate(deck.items) if text in it.searched_text()][
        start : start + most
    ]


def _built_in(name: str) -> Listed:
    heading = built_in_headings()[name]
    return Listed(
        name,
        heading.title,
        heading.size,
        built_in=True,
        title_message=title_message(heading.title),
        group=heading.group,
        cue_language=heading.cue_language,
        response_language=heading.response_language,
    )

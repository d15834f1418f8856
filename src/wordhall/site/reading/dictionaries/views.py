"""What a caller is shown of dictionaries, and what they find in them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from wordhall.errors import TooLarge
from wordhall.refusals import NotFound
from wordhall.site.common import Player, Tx
from wordhall.site.reading.queries import DICTIONARIES, SavedDictionary, Volume
from wordhall.site.vocabulary.access import may_edit, owns
from wordhall.words.decks.builder import language_tag
from wordhall.words.dictionaries import cards, shelf
from wordhall.words.dictionaries.built_in import BUILT_IN, shelves_for
from wordhall.words.dictionaries.dictionary import Dictionary
from wordhall.words.headwords import Headwords

MOST_FILLED = 500


@dataclass(frozen=True)
class ShownDictionary:
    """It explains `language` in `into`; `und` is any language. A built-in one has no `name`."""

    title: str
    language: str
    into: str
    credit: str
    name: str | None = None
    size: int | None = None
    revision: int = 0
    published: bool = True
    yours: bool = False
    may_edit: bool = False

    @classmethod
    def of(cls, saved: SavedDictionary, player: Player | None) -> Self:
        about = saved.title, saved.language, saved.into, saved.credit, saved.name, saved.size
        rights = owns(player, saved), may_edit(player, saved)
        return cls(*about, saved.revision, saved.published, *rights)


def listing(tx: Tx, player: Player | None) -> list[ShownDictionary]:
    brought = (ShownDictionary.of(it, player) for it in _usable(tx, player))
    return [
        *brought,
        *(ShownDictionary(it.title, it.language, it.into, it.credit) for it in BUILT_IN),
    ]


def saved_dictionary(tx: Tx, name: str) -> SavedDictionary:
    if (saved := DICTIONARIES.find(tx, name)) is None:
        raise NotFound("There is no such dictionary. It may have been deleted.")
    return saved


def brought_for(tx: Tx, player: Player | None) -> list[Dictionary]:
    return [
        Dictionary(it.title, it.language, it.into, it.credit, _headwords_of(tx, it))
        for it in _usable(tx, player)
    ]


def look_up(
    tx: Tx, player: Player | None, text: str, language: str | None, into: str | None
) -> shelf.Found:
    return shelf.look_up(text, _shelves(tx, player, text, language, into))


def fill_in(
    tx: Tx, player: Player, text: str, language: str | None, into: str | None
) -> cards.FilledIn:
    if sum(map(bool, text.splitlines())) > MOST_FILLED:
        raise TooLarge(
            "Up to {most} lines can be filled in at once.", field="text", most=MOST_FILLED
        )
    return cards.fill_in(text, _shelves(tx, player, text, language, into))


def own_dictionaries(tx: Tx, player: Player) -> list[ShownDictionary]:
    return [ShownDictionary.of(it, player) for it in DICTIONARIES.owned(tx, player.id)]


def own_entries(tx: Tx, player: Player) -> Iterator[dict[str, object]]:
    """Each inflected form, and each reading, is an entry that has no senses."""
    for saved in DICTIONARIES.owned(tx, player.id):
        for key, entry in _headwords_of(tx, saved).all_entries():
            about = {"word": entry.word, "reading": entry.reading, "senses": entry.senses}
            yield {"dictionary": saved.name, "key": key, **about}


def _usable(tx: Tx, player: Player | None) -> list[SavedDictionary]:
    """The player's own, and then the published."""
    return sorted(DICTIONARIES.listed(tx, player), key=lambda it: (not owns(player, it), it.title))


def _headwords_of(tx: Tx, saved: SavedDictionary) -> Headwords:
    return Headwords(Volume(tx.database, saved.volume))


def _shelves(
    tx: Tx, player: Player | None, text: str, language: str | None, into: str | None
) -> list[shelf.Shelf]:
    language, into = (it and language_tag(it) for it in (language, into))
    return shelves_for(text, language, brought_for(tx, player), into)

"""Collecting words one at a time, as from one's reading, into a deck of one's own."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from wordhall.refusals import Conflict
from wordhall.site.accounts.queries import lock_player
from wordhall.site.common import Player, Tx, new_id
from wordhall.site.learning.notebook import Bookmark, SiteNotebook
from wordhall.site.learning.queries.notebook import NotebookRow, StoredNotebook
from wordhall.site.learning.queries.progress import settings_of
from wordhall.site.learning.queries.writing import open_notebook, write_steps
from wordhall.site.learning.tables import sleeping_cards
from wordhall.site.vocabulary.access import check_may_edit
from wordhall.site.vocabulary.decks.actions.items import extend_deck
from wordhall.site.vocabulary.decks.actions.whole import make_deck
from wordhall.site.vocabulary.decks.queries.decks import DECKS, SavedDeck
from wordhall.site.vocabulary.decks.source import StoredDeck, saved_deck
from wordhall.study.judging import Lookalikes
from wordhall.study.learner import Learner
from wordhall.words.decks.deck import Deck, Item
from wordhall.words.decks.editing import checked
from wordhall.words.decks.identity import returned

_MOST_ALIKE = 500


@dataclass(frozen=True)
class Collected:
    """The deck may have had the word already, which then stays as it was."""

    deck: str
    title: str
    item_id: str
    is_new: bool


def collect(tx: Tx, player: Player, item: Item, deck: str | None = None) -> Collected:
    """With no `deck`, it joins the player's words in its languages, where a word has one card."""
    if deck is None:
        saved = own_deck(tx, player, title := _title_for(item))
        return (saved and _add_sense(tx, player, item, saved.name)) or collect_under(
            tx, player, item, title
        )
    lock_player(tx, player.id)
    check_may_edit(player, saved := saved_deck(tx, deck))
    return _join(tx, player, checked(replace(item, id=new_id())), saved, None)


def collect_under(
    tx: Tx, player: Player, item: Item, title: str, files: Mapping[str, bytes] | None = None
) -> Collected:
    """Into the player's own deck of this title, which is made if need be. `files` are media."""
    item = checked(replace(item, id=new_id()))
    made = None if own_deck(tx, player, title) else make_deck(tx, player, title, [item], files)
    lock_player(tx, player.id)  # so that words that come at once go in turn, into one deck
    own = (each for each in own_decks(tx, player) if not made or each.name != made.name)
    if saved := next((each for each in own if each.title == title), None):
        DECKS.remove(tx, [made.name] if made else [])
        return _join(tx, player, item, saved, files)
    if made is None:
        raise Conflict("That has just been deleted. Try again.")
    add_card(tx, player, made.name, item)
    return Collected(made.name, made.title, item.id, True)


def own_decks(tx: Tx, player: Player) -> list[SavedDeck]:
    """Those to which they may add, the latest changed first."""
    own = (each for each in DECKS.owned(tx, player.id) if not each.published)
    return sorted(own, key=lambda each: -each.saved_at)


def own_deck(tx: Tx, player: Player, title: str) -> SavedDeck | None:
    return next((each for each in own_decks(tx, player) if each.title == title), None)


def add_card(tx: Tx, player: Player, name: str, item: Item) -> None:
    """For an item that has just joined a deck, which may be too large to read again now."""
    open_notebook(tx, row := NotebookRow.of(player.id, name))
    deck, settings = Deck("", (item,)), settings_of(tx, player.id)
    stored = StoredNotebook(tx, row.id)
    if stored.sides([item.id], sleeping_cards):
        return  # they wake, now that their item is back
    notebook = SiteNotebook(stored, deck, settings.directions, Bookmark())
    learner = Learner(deck, Lookalikes(deck.items), notebook, settings)
    learner.change(item.id, "added", settings.local(tx.now))
    write_steps(tx, notebook.steps)


def _join(
    tx: Tx, player: Player, item: Item, saved: SavedDeck, files: Mapping[str, bytes] | None
) -> Collected:
    stored = StoredDeck(tx, saved)
    if had := stored.repeated_by([item]):
        item = had[0]
    else:
        item = next((returned(each, item) for each in stored.former([item])), item)
        extend_deck(tx, player, saved, [item], files)
    if not StoredNotebook.of(tx, player.id, saved.name).cards_of([item.id]):
        add_card(tx, player, saved.name, item)
    return Collected(saved.name, saved.title, item.id, not had)


def _add_sense(tx: Tx, player: Player, item: Item, name: str) -> Collected | None:
    """To the deck's item for the same word, as two cards with one prompt cannot be told apart."""
    lock_player(tx, player.id)
    stored, word = StoredDeck(tx, saved := saved_deck(tx, name)), item.key[:2]
    found = stored.search(item.cue.text.casefold(), 0, _MOST_ALIKE)
    if (old := next((each for _, each in found if each.key[:2] == word), None)) is None:
        return None
    had, more = old.response, item.response
    is_new = f"; {more.text}; " not in f"; {had.text}; "
    if is_new:
        both = replace(had, text=f"{had.text}; {more.text}", also=had.also + more.also)
        sentences = tuple(dict.fromkeys((*old.sentences, *item.sentences)))
        extend_deck(tx, player, saved, [checked(replace(old, response=both, sentences=sentences))])
    return Collected(saved.name, saved.title, old.id, is_new)


def _title_for(item: Item) -> str:
    """Each language has its own name for itself, so the title needs no translation."""
    from babel import Locale, UnknownLocaleError

    def name_of(language: str) -> str:
        try:
            return (Locale.parse(language).get_language_name() or language).capitalize()
        except (UnknownLocaleError, ValueError):
            return language

    return " → ".join(map(name_of, (item.cue.base_language, item.response.base_language)))

"""A whole text's words: how many its reader knows, and a deck of the commonest that they lack."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from wordhall.errors import BadInput
from wordhall.runtime.cache import Cache
from wordhall.runtime.processes import Reporter, ignore_progress, run_job
from wordhall.site.common import Player, Site, Tx, new_id
from wordhall.site.reading.dictionaries.views import brought_for
from wordhall.site.reading.queries import SavedText, Volume, change_text
from wordhall.site.reading.texts.knowledge import Knowledge
from wordhall.site.reading.texts.views import ShownText, own_text
from wordhall.site.vocabulary.decks.actions.items import extend_deck
from wordhall.site.vocabulary.decks.actions.whole import make_deck
from wordhall.site.vocabulary.decks.queries.decks import DECKS
from wordhall.site.vocabulary.decks.source import StoredDeck
from wordhall.site.vocabulary.views import Listed
from wordhall.words.decks.builder import language_tag
from wordhall.words.dictionaries.built_in import shelf_for
from wordhall.words.dictionaries.cards import ChosenSense
from wordhall.words.dictionaries.shelf import Shelf
from wordhall.words.texts.vocabulary import Counted, State, count_words, sense_to_learn

MOST_OFFERED, MOST_PAGES = 100, 100

_QUICK_PAGES, _USUAL_SIZE = 8, 20


@dataclass(frozen=True, kw_only=True)
class WordToLearn(ChosenSense):
    count: int


@dataclass(frozen=True)
class TextWords:
    """The shares and counts are of `pages_counted`, which are spread evenly over a long text."""

    text: ShownText
    known_share: float
    learning_share: float
    pages_counted: int
    words: list[WordToLearn]
    credits: list[str]


def text_words(tx: Tx, player: Player, text_id: str, into: str | None) -> TextWords:
    """With its commonest unmet words that a dictionary explains."""
    saved = own_text(tx, player, text_id)
    shelf = shelf_for(saved.language, brought_for(tx, player), into and language_tag(into))
    counted = _counted(tx, saved, shelf)
    known = Knowledge(tx, player, shelf.language, (it.token for it in counted))
    states = [(word, known.state_of(word.token, word.text)) for word in counted]

    def share(state: State) -> float:
        having = sum(word.count for word, its in states if its == state)
        return having / (sum(word.count for word in counted) or 1)

    def offered() -> Iterator[WordToLearn]:
        for word, state in states:
            if state == "unmet" and (sense := sense_to_learn(word, shelf)):
                yield WordToLearn(**vars(sense), count=word.count)

    return TextWords(
        text=ShownText.of(saved),
        known_share=share("known"),
        learning_share=share("learning"),
        pages_counted=min(saved.size, MOST_PAGES),
        words=[*islice(offered(), MOST_OFFERED)],
        credits=[each.credit or each.title for each in shelf.dictionaries],
    )


def learn_text(
    tx: Tx, player: Player, text_id: str, chosen: Collection[str] | None, into: str | None
) -> Listed:
    """A later call adds to the same deck, while the player still has it to themselves."""
    saved, offered = own_text(tx, player, text_id), text_words(tx, player, text_id, into).words
    words = offered[:_USUAL_SIZE] if chosen is None else [it for it in offered if it.word in chosen]
    items = [*{(item := it.item()).key: replace(item, id=new_id()) for it in words}.values()]
    if not items:
        raise BadInput(
            "There are no new words here that a dictionary explains.", code="nothing_to_learn"
        )
    deck = DECKS.find(tx, saved.deck) if saved.deck else None
    if deck is None or deck.published:
        deck = make_deck(tx, player, saved.title, items)
        change_text(tx, saved.name, deck=deck.name)
    else:
        # By its word alone, since its meaning may have been corrected.
        had = {item.cue.text for item in StoredDeck(tx, deck).items}
        if new := [item for item in items if item.cue.text not in had]:
            deck = extend_deck(tx, player, deck, new)
    return Listed.of(deck, player)


def _counted(tx: Tx, saved: SavedText, shelf: Shelf) -> list[Counted]:
    count = min(saved.size, MOST_PAGES)
    numbers = [each * saved.size // count for each in range(count)]
    job = partial(_count, Volume(tx.database, saved.volume), numbers, shelf)
    read = partial(run_job, job, ignore_progress, count > _QUICK_PAGES)
    return tx.cached(tx.site.shared(_counts), (saved.volume, shelf), read)


def _count(volume: Volume, numbers: list[int], shelf: Shelf, report: Reporter) -> list[Counted]:
    return count_words((volume.content(each).decode() for each in numbers), shelf)


def _counts(site: Site) -> Cache[list[Counted]]:
    return Cache(16, lambda counted: 1000 * len(counted))

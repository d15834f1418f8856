"""Saying what goes with a deck or with some of its words, and who else uses them."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, islice

from wordhall.messages import Message
from wordhall.site.common import Player, Tx
from wordhall.site.vocabulary.decks import hooks
from wordhall.site.vocabulary.decks.queries.decks import ItemSet, SavedDeck

_NAMED = 8

Ids = Collection[str] | None
"""Those of the items that go, or None for all."""


def deck_losses(tx: Tx, by: Player | None, saved: SavedDeck, ids: Ids = None) -> Iterator[Message]:
    count = saved.size if ids is None else len(ids)
    studied = _learners(tx, saved.name, ids).get(by.id if by else "", 0)
    if count == 1 and studied:
        yield Message("1 word goes, which you have studied.", code="studied_word_goes")
    elif count == 1:
        yield Message("1 word goes.", code="word_goes")
    elif studied:
        yield Message(
            "{count:,} words go, of which you have studied {studied:,}.",
            code="studied_words_go",
            count=count,
            studied=studied,
        )
    else:
        yield Message("{count:,} words go.", code="words_go", count=count)
    if ids:
        named = ItemSet(tx, saved.item_set).find(islice(ids, _NAMED))
        cues = [item.cue.text or item.response.text for item in named] + ["…"] * (count > _NAMED)
        yield Message("Going: {words}", code="words_named", words=cues)
    yield from others_using(tx, by, [saved.name], ids)


def others_using(
    tx: Tx, by: Player | None, names: Sequence[str], ids: Ids = None
) -> Iterator[Message]:
    own = by.id if by else ""
    if others := {learner for name in names for learner in _learners(tx, name, ids)} - {own}:
        yield Message(
            "Other people who study these words: {count:,}.",
            code="others_study",
            count=len(others),
        )
    found = chain(*(hooks.classes_using(tx, own, name, ids) for name in names))
    classes = {key: title for each in found for key, title in each.items()}
    if len(classes) == 1:
        yield Message("1 class uses these words. Its homework keeps them.", code="class_uses")
    elif classes:
        yield Message(
            "{count:,} classes use these words. Their homework keeps them.",
            code="classes_use",
            count=len(classes),
        )
    if titles := sorted(filter(None, classes.values())):
        yield Message("Yours among them: {titles:quoted}.", code="classes_taught", titles=titles)


def is_in_use(tx: Tx, name: str, item_id: str) -> bool:
    """Whether anyone has a card or homework with the item."""
    return any(others_using(tx, None, [name], [item_id]))


def _learners(tx: Tx, name: str, ids: Ids) -> dict[str, int]:
    return {key: count for each in hooks.learners(tx, name, ids) for key, count in each.items()}

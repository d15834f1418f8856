"""A history of answers, from Anki's terms into the log and back."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, tzinfo

from wordhall.study.cards import Card, Entry
from wordhall.study.days import day_of
from wordhall.study.schedule import with_overrulings
from wordhall.words.decks.history import RESET, CardHistory, Histories, PastAnswer


def logs_from(history: Iterable[PastAnswer], zone: tzinfo | None) -> dict[str, list[Entry]]:
    """By item."""
    logs = defaultdict(list)
    for item_id, side, at, rating in history:
        day = day_of(datetime.fromtimestamp(at, zone))
        logs[item_id].append(
            Entry(item_id, side, "reset" if rating == RESET else "imported", at, day, rating)
        )
    return logs


def merged(log: Sequence[Entry], more: Sequence[Entry]) -> list[Entry]:
    """The entries of `more` that are new. An export rounds times to the millisecond."""
    had = {(each.side, second) for each in log for second in (int(each.at), int(each.at + 0.01))}
    return [each for each in more if (each.side, int(each.at)) not in had]


def histories_of(cards: Iterable[Card], log: Sequence[Entry]) -> Histories:
    answers = defaultdict(list)
    for each in with_overrulings(log):
        if each.action in ("recalled", "imported", "reset"):
            key = each.item_id, each.side
            answers[key].append(PastAnswer(*key, each.at, each.rating))
    return {
        (card.item_id, card.side): CardHistory(
            answers[card.item_id, card.side],
            card.due,
            card.interval,
            card.stability,
            card.difficulty,
            card.lapses,
        )
        for card in cards
        if card.stability and card.difficulty
    }

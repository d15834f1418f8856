"""A history of answers, from Anki's terms into the log and back."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime, tzinfo

from wordhall.study.cards import FROM_ANKI, Card, LogEntry
from wordhall.study.days import day_of
from wordhall.study.log import standing
from wordhall.words.decks.history import PRODUCE, CardHistory, Histories, PastAnswer


def logs_from(history: Iterable[PastAnswer], zone: tzinfo | None) -> dict[str, list[LogEntry]]:
    """By item."""
    logs = defaultdict(list)
    for item_id, side, at, rating, action, interval in history:
        day = day_of(datetime.fromtimestamp(at, zone))
        text = FROM_ANKI if action == "set_aside" else ""
        logs[item_id].append(LogEntry(item_id, side, action, at, day, rating, text, interval))
    return logs


def merged(log: Sequence[LogEntry], more: Sequence[LogEntry]) -> list[LogEntry]:
    """The entries of `more` that are new. An export rounds times to the millisecond."""
    had = {
        (each.side, second, each.action == "set_aside")
        for each in log
        for second in (int(each.at), int(each.at + 0.01))
    }
    return [it for it in more if (it.side, int(it.at), it.action == "set_aside") not in had]


def resumptions(log: Sequence[LogEntry], more: Sequence[LogEntry]) -> list[LogEntry]:
    """For the cards that an earlier file had suspended, and that the file of `more` has not."""
    latest = {each.side: each for each in log if each.action in ("set_aside", "resumed", "added")}
    suspended = {each.side for each in more if each.action == "set_aside"}
    return [
        replace(each, action="resumed", at=each.at + 0.001)
        for side, each in latest.items()
        if (each.action, each.text) == ("set_aside", FROM_ANKI) and side not in suspended
    ]


def histories_of(cards: Iterable[Card], log: Sequence[LogEntry], zone: tzinfo | None) -> Histories:
    answers = defaultdict(list)
    for each in standing(log):
        action = "imported" if each.action == "recalled" else each.action
        if action in ("imported", "reset", "scheduled"):
            key = each.item_id, each.side
            interval = each.interval if action == "scheduled" else 0
            answers[key].append(PastAnswer(*key, each.at, each.rating, action, interval))
    return {
        (card.item_id, card.side): CardHistory(
            answers[card.item_id, card.side],
            date.fromordinal(day_of(datetime.fromtimestamp(card.due, zone))),
            card.interval,
            card.stability,
            card.difficulty,
            card.lapses,
            card.is_aside,
        )
        for card in cards
        if card.stability or card.is_aside or card.side == PRODUCE
    }

"""What a card costs as a player's cards pile up, and what a year of study leaves in a memory."""

import math
import statistics
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from types import SimpleNamespace

from benchmarks.decks import deck_file
from benchmarks.measure import duration, header, row, timed
from tests.site.support import answer, keep_cards, new_guest
from wordhall import Study
from wordhall.library.sources import word_store_of
from wordhall.site.learning.answering import Given
from wordhall.site.learning.sitting import Sitting
from wordhall.site.learning.views import next_card
from wordhall.site.vocabulary.decks.actions.whole import import_deck
from wordhall.study.cards import Card, LogEntry
from wordhall.web.features import open_site
from wordhall.words.decks.built_in import built_in_decks
from wordhall.words.decks.reader import DeckChoices

SIZES, ANSWERS_EACH, DAYS = (100, 50_000), 20, 365
WORKS = "A day's first card, which ranks all that are due", "The next card", "An answer"


def costs(folder: str) -> None:
    """Each size has a database of its own, in which every card is due."""
    times: dict[tuple[str, int], list[float]] = {}
    clock = SimpleNamespace(now=1.8e9)
    words = word_store_of(None, None)
    sites = {
        size: open_site(f"{folder}/{size}.db", words, clock=lambda: clock.now) for size in SIZES
    }
    sittings = {}
    for size, site in sites.items():
        player = new_guest(site)[0]
        file = deck_file(folder, size)
        name = site.run(import_deck, player, file, DeckChoices(), None).name
        at_deck = Sitting.at(site.reader, player, name)
        ids = list(at_deck.deck.places)
        facts = {
            "interval": 9,
            "stability": 9,
            "difficulty": 5,
            "learning_step": None,
            "last_day": 1,
        }
        cards = [Card(it, "understand", "type", due=due, **facts) for due, it in enumerate(ids)]
        for day in range(1, ANSWERS_EACH + 1):
            log = [LogEntry(it, "understand", "imported", 0, day, 3) for it in ids]
            keep_cards(site, player, name, [], log)
        keep_cards(site, player, name, cards)
        sittings[size] = site, player, name, at_deck.deck
    for size in SIZES * 5:
        site, player, name, _ = sittings[size]
        clock.now += 24 * 3600
        times.setdefault((WORKS[0], size), []).append(timed(site.run, next_card, player, name)[0])
    for size in SIZES * 40:
        site, player, name, deck = sittings[size]
        asking, card = timed(site.run, next_card, player, name)
        given = Given(card.id, deck.find([card.item_id])[0].response.text)
        times.setdefault(("The next card", size), []).append(asking)
        times.setdefault(("An answer", size), []).append(
            timed(site.run, answer, player, name, given)[0]
        )
    header("", *(f"{size:,} cards, {size * ANSWERS_EACH:,} answers" for size in SIZES), "Ratio")
    for work in WORKS:
        small, large = (statistics.median(times[work, size]) for size in SIZES)
        row(work, duration(small), duration(large), f"{large / small:.2f}×")
    for site in sites.values():
        site.close()


class Pupil:
    """Forgets each word exponentially, where FSRS assumes a power law.

    A recall lengthens a word's half-life, the more the nearer it came to being forgotten.
    """

    def __init__(self) -> None:
        self._chance = Random(1)
        self.words: dict[str, tuple[float, float]] = {}

    def knows(self, word: str, day: float) -> float:
        seen, half_life = self.words.get(word, (-math.inf, 1))
        return 0.5 ** ((day - seen) / half_life)

    def asked(self, word: str, day: float) -> bool:
        chance = self.knows(word, day)
        is_right = self._chance.random() < chance
        half_life = self.words.get(word, (0, self._chance.uniform(3, 14)))[1]
        growth = 1 + 6 * math.sqrt(1 - chance) if is_right else 0.7
        self.words[word] = day, max(3, half_life * growth)
        return is_right


def year() -> None:
    ids = list(built_in_decks()["japanese"].places)
    study, pupil = Study("japanese", directions="understand", seed=1), Pupil()
    start, answers, reviews = datetime(2027, 1, 1, 9, tzinfo=UTC), 0, []
    for day in range(DAYS):
        now = start + timedelta(days=day)
        while card := study.next(now):
            is_review = pupil.words.get(card.item_id, (day,))[0] < day
            is_right = pupil.asked(card.item_id, day)
            study.answer(card, card.answer if is_right else "?", now)
            answers += 1
            reviews += [is_right] * is_review
    dealt, chance, met_again = Pupil(), Random(2), []
    for turn in range(answers):
        word = chance.choice(ids)
        is_review = word in dealt.words
        met_again += [dealt.asked(word, turn * DAYS // answers)] * is_review
    header("Method", "Words met", "Cards a day", "Right at a review", "Known at the year's end")
    for name, each, recalls in (("Study", pupil, reviews), ("At random", dealt, met_again)):
        known = statistics.fmean(each.knows(word, DAYS) for word in ids)
        met = f"{len(each.words):,} of {len(ids):,}"
        row(name, met, f"{answers / DAYS:.0f}", f"{statistics.fmean(recalls):.1%}", f"{known:.1%}")


def run(word_file: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        costs(folder)
    print()
    year()

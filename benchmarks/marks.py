"""What a teacher of the largest class reads: reports, the markbook, and what is being forgotten."""

import statistics
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import httpx

from benchmarks.decks import deck_file
from benchmarks.measure import duration, header, row, timed
from benchmarks.sites import databases
from tests.configured import configured
from tests.site.support import keep_cards
from wordhall.library.sources import word_store_of
from wordhall.site.accounts.actions import sign_up
from wordhall.site.classes.actions.assignments import NewAssignment, add_assignment
from wordhall.site.classes.actions.classes import add_class
from wordhall.site.classes.actions.pupils import add_pupils
from wordhall.site.classes.queries.answers import Answer, add_answers
from wordhall.site.classes.queries.attempts import Attempt, keep_attempts
from wordhall.site.common import Player, Site
from wordhall.site.vocabulary.decks.actions.whole import import_deck
from wordhall.site.vocabulary.decks.source import whole_deck
from wordhall.study.cards import Card
from wordhall.study.days import day_of
from wordhall.web.features import open_site
from wordhall.words.decks.reader import DeckChoices

PUPILS, ASSIGNMENTS, SIZES, RUNS = 200, 100, (500, 100, 20), 5


def build_class(site: Site, folder: str) -> tuple[str, dict[str, str]]:
    """Its teacher's token, and by name the paths to read. The first three assignments are learned.

    Each of their words has four records for each pupil, a tenth of them with a miss.
    """
    (teacher, token), chance = site.run(sign_up, None, "Teacher", "a long password"), Random(1)
    deck = site.run(import_deck, teacher, deck_file(folder, SIZES[0]), DeckChoices(), None).name
    ids, class_id = [*site.run(whole_deck, deck).places], site.run(add_class, teacher, "Large").id
    pupils = site.run(add_pupils, teacher, class_id, [f"Pupil {n}" for n in range(PUPILS)])
    paths, path = {}, f"/api/v1/classes/{class_id}"
    for number in range(ASSIGNMENTS):
        size, goal = (SIZES[number], "learn") if number < len(SIZES) else (20, "test")
        wanted = NewAssignment(deck=deck, items=ids[:size], goal=goal)
        work = site.run(add_assignment, teacher, class_id, wanted).id
        done = [Attempt(it.id, done_at=1, learned=chance.randint(1, size)) for it in pupils]
        site.run(keep_attempts, work, done)
        for pupil in pupils if goal == "learn" else ():
            given = [
                Answer(pupil.id, item_id, 1, verdict, "a prompt", "an answer", "what was typed")
                for place, item_id in enumerate(ids[:size])
                for verdict in ("met", "chosen", "right", "right" if place % 10 else "wrong")
            ]
            site.run(add_answers, work, given)
            paths[f"A report of {size} words"] = f"{path}/assignments/{work}/report"
    today = day_of(datetime.now(UTC))
    for pupil in pupils:
        facts = ((it, chance.uniform(1, 60), today - chance.randrange(60)) for it in ids)
        cards = [Card(it, "understand", "type", stability=s, last_day=day) for it, s, day in facts]
        keep_cards(site, Player(pupil.id, pupil.name, "pupil"), deck, cards)
    pages = {"The markbook": "/markbook", "Its CSV": "/markbook.csv", "The class's page": ""}
    pages[f"Forgetting, of {SIZES[0]} words"] = "/forgetting"
    return token, paths | {name: path + page for name, page in pages.items()}


def run(word_file: Path | None) -> None:
    for name, database in databases():
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(open_site(database, word_store_of(None, None))) as site,
        ):
            token, paths = build_class(site, folder)
        print(f"{name}: {PUPILS} pupils and {ASSIGNMENTS} assignments\n")
        header("Over HTTP", "Median", "Of the largest report")
        with configured(database, fresh=True) as server, server.client() as client:
            client.headers["Authorization"] = f"Bearer {token}"

            def read(path: str, client: httpx.Client = client) -> None:
                client.get(path).raise_for_status()

            times = {
                what: statistics.median(timed(read, path)[0] for _ in range(RUNS))
                for what, path in paths.items()
            }
        for what, seconds in times.items():
            row(what, duration(seconds), f"{seconds / next(iter(times.values())):.2f}")
        print()

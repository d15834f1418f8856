"""Decks and progress between the site and a real collection of Anki's."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from itertools import count
from unittest.mock import patch

import pytest
from anki.collection import (
    Collection,
    ExportAnkiPackageOptions,
    ImportAnkiPackageOptions,
    ImportAnkiPackageRequest,
)

from tests.site.classes.school import School
from tests.site.learning.test_studying import DAY, counts, own_deck, sitting
from tests.words.decks.samples import read
from tests.words.decks.test_anki import add
from wordhall.site.learning.actions import change_settings
from wordhall.site.learning.sitting import Sitting
from wordhall.site.learning.views import next_card
from wordhall.site.vocabulary.decks.actions.items import DeckChange, edit_deck
from wordhall.site.vocabulary.decks.actions.whole import import_deck, import_over
from wordhall.site.vocabulary.decks.exports import deck_file
from wordhall.site.vocabulary.uploads import UploadedFile
from wordhall.study.days import day_of
from wordhall.words.decks.reader import DeckChoices

pytestmark = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)


class Anki:
    def __init__(self, collection, folder):
        self.collection, self._paths = collection, (folder / f"{n}.apkg" for n in count())

    def add(self, *fields, kind="Basic"):
        return add(self.collection, self.collection.models.by_name(kind), "Mine", fields).cards()

    def export(self):
        options = ExportAnkiPackageOptions(with_scheduling=True)
        self.collection.export_anki_package(
            out_path=str(path := next(self._paths)), options=options, limit=None
        )
        return UploadedFile(path)

    def take(self, package, **options):
        (path := next(self._paths)).write_bytes(package)
        options = ImportAnkiPackageOptions(**options)
        request = ImportAnkiPackageRequest(package_path=str(path), options=options)
        return self.collection.import_anki_package(request).log

    def notes(self):
        return sorted(
            self.collection.get_note(it).fields[:2] for it in self.collection.find_notes("")
        )


@pytest.fixture
def anki(tmp_path, clock):
    clock.now = time.time()  # Anki has no other clock
    with closing(Collection(str(tmp_path / "mine.anki2"))) as collection:
        yield Anki(collection, tmp_path)


def exported(site, player, deck):
    return b"".join(site.run(deck_file, player, deck, "apkg")[1])


def imported(site, player, anki):
    return site.run(import_deck, player, anki.export(), DeckChoices(), None).name


def test_two_decks_share_no_note_and_a_second_export_updates_its_own(
    site, player, anki, write, clock
):
    money = own_deck(site, player, write, "banco,bank\ndinero,money")
    park = own_deck(site, player, write, "banco,bench\nflor,flower")
    for deck in (money, park):
        anki.take(exported(site, player, deck))
        clock.now += 5
    site.run(
        edit_deck,
        player,
        park,
        DeckChange(revision=0, change=[{"index": 1, "cue": "flor", "response": "bloom"}]),
    )
    anki.take(exported(site, player, park))
    assert anki.notes() == [
        ["banco", "bank"],
        ["banco", "bench"],
        ["dinero", "money"],
        ["flor", "bloom"],
    ]


@pytest.mark.parametrize("options", [{}, {"merge_notetypes": True, "update_notes": 1}], ids=str)
def test_an_export_leaves_the_notes_that_it_came_from_alone(site, player, anki, clock, options):
    anki.add("gato", "cat")
    anki.add("{{c1::Ich}} bin", "extra", kind="Cloze")
    own = {it: anki.collection.get_note(it).items() for it in anki.collection.find_notes("")}
    clock.now += 5
    log = anki.take(exported(site, player, imported(site, player, anki)), **options)
    assert (len(log.new), len(log.conflicting), len(log.updated)) == (2, 0, 0)
    assert {it: anki.collection.get_note(it).items() for it in own} == own


@pytest.fixture(params=["Pacific/Auckland", "UTC", "America/Los_Angeles"])
def zone(request):
    with patch.dict(os.environ, TZ=request.param):
        time.tzset()
        yield request.param
    time.tzset()


def test_a_card_falls_due_in_anki_on_the_day_that_it_does_here(site, player, zone, anki, write):
    def days_ahead():
        anki.take(exported(site, player, deck), with_scheduling=True)
        cards = map(anki.collection.get_card, anki.collection.find_cards(""))
        return [card.due - anki.collection.sched.today for card in cards]

    site.run(change_settings, player, {"zone": zone})
    sitting(site, player, deck := own_deck(site, player, write, "gato,cat\nperro,dog"))
    with ThreadPoolExecutor(1) as thread:  # each of Anki's threads remembers the zone for a while
        assert thread.submit(days_ahead).result() == [2, 2]


def test_a_reverse_card_that_has_opened_goes_to_anki_unanswered(site, player, anki, write, clock):
    deck = own_deck(site, player, write, "gato,cat\nperro,dog")
    for _ in range(2):
        sitting(site, player, deck)
        clock.now += 3 * DAY
    anki.take(exported(site, player, deck), with_scheduling=True)
    assert len(anki.collection.find_cards("card:Produce is:new")) == 2


def test_suspended_cards_wait_until_a_newer_file_or_their_learner_frees_them(site, player, anki):
    (cat,), (dog,), _ = anki.add("gato", "cat"), anki.add("perro", "dog"), anki.add("pez", "fish")
    _, reverse = anki.add("oso", "bear", kind="Basic (and reversed card)")
    anki.collection.sched.suspend_cards([cat.id, dog.id, reverse.id])
    deck = imported(site, player, anki)
    assert counts(site, player, deck) == (2, 0, 0, 0)
    assert {card.prompt for card in sitting(site, player, deck)} == {"pez", "oso"}
    anki.collection.sched.unsuspend_cards([cat.id])
    site.run(import_over, player, deck, anki.export(), {})
    assert counts(site, player, deck) == (1, 2, 0, 0)
    assert {card.prompt for card in sitting(site, player, deck)} == {"gato"}
    anki.take(exported(site, player, deck), with_scheduling=True)
    assert len(anki.collection.find_cards("note:Wordhall* is:suspended")) == 2
    anki.collection.remove_notes(anki.collection.find_notes("note:Wordhall*"))
    anki.collection.sched.unsuspend_cards([dog.id, reverse.id])
    site.run(import_over, player, deck, anki.export(), {})
    assert {card.prompt for card in sitting(site, player, deck)} == {"perro"}


def test_a_mature_card_keeps_its_schedule_where_its_log_is_lost(site, player, anki, write):
    (cat,), (dog,) = anki.add("gato", "cat"), anki.add("perro", "dog")
    today = anki.collection.sched.today
    for card, days in ((cat, 30), (dog, 0)):
        card.type, card.queue, card.ivl, card.due, card.factor = 2, 2, 200, today + days, 2500
        anki.collection.update_card(card)
    dog.start_timer()
    anki.collection.sched.answerCard(dog, 3)
    deck = imported(site, player, anki)
    assert (counts(site, player, deck), site.run(next_card, player, deck)) == ((0, 0, 2, 0), None)
    for each in (deck, own_deck(site, player, write, exported(site, player, deck))):
        at_deck = Sitting.at(site.reader, player, each)
        first, second = sorted(at_deck.stored.all_cards(), key=lambda card: card.due)
        due = day_of(datetime.fromtimestamp(first.due).astimezone())
        assert (due - day_of(datetime.now().astimezone()), first.interval) == (30, 200)
        assert second.interval > 200


def test_a_cloze_note_s_unreviewed_gap_is_taught(site, player, anki):
    anki.add("gato", "cat")
    first, _ = anki.add("{{c1::Paris}} is in {{c2::France}}", "", kind="Cloze")
    first.start_timer()
    anki.collection.sched.answerCard(first, 4)
    asked = sitting(site, player, imported(site, player, anki))
    assert {card.prompt for card in asked} == {"gato", "Paris is in […]"}


def test_the_course_carries_its_credit_in_every_export(site, player, anki, write):
    link = "https://www.edrdg.org/edrdg/licence.html"
    files = {it: b"".join(site.run(deck_file, None, "japanese", it)[1]) for it in ("json", "csv")}
    assert [link.encode() in content for content in files.values()] == [True, True]
    assert len(read(files["csv"]).deck.items) == 1500
    anki.take(exported(site, player, own_deck(site, player, write, files["json"])))
    assert f'href="{link}"' in anki.collection.get_card(anki.collection.find_cards("")[0]).answer()


def test_a_newer_file_or_a_roster_may_be_larger_than_other_requests(api):
    school, rows = School(api), (f"palabra{number},word {number}" for number in range(4000))
    path, text = f"/decks/{school.deck}/file/preview", "\n".join(rows)
    assert school.teacher.call("POST", path, content=text).json()["added"] == 4000
    roster = "Name,Remarks\nAna Silva,none\nTom Berg," + "very good " * 7000
    found = school.teacher.call("POST", f"{school.path}/roster/preview", content=roster)
    assert found.json()["names"] == ["Ana Silva", "Tom Berg"]

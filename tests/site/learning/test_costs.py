"""What study costs does not grow with history, or with others' use. Statements and objects tell."""

import gc
from weakref import ref

import pytest

from tests.site.learning.homework import Homework, add_deck, cue, edit, rightly
from tests.site.support import answer, show_home, statements
from wordhall.site.classes.queries import assignments
from wordhall.site.learning.answering import Given, answer_all
from wordhall.site.learning.sitting import Sitting
from wordhall.site.learning.views import next_card
from wordhall.site.vocabulary.decks.loaded import LoadedDecks
from wordhall.site.vocabulary.decks.queries import decks
from wordhall.site.vocabulary.deletion.actions import delete_deck
from wordhall.words.decks.editing import Typed


@pytest.fixture
def items_read(monkeypatch):
    read, read_item = [], decks.read_item
    monkeypatch.setattr(decks, "read_item", lambda text: read.append(text) or read_item(text))
    return read


def study(site, player, deck, cards=1):
    for _ in range(cards):
        site.run(answer, player, deck, rightly(site.run(next_card, player, deck)))


def test_a_class_s_answers_take_no_more_statements_than_one(site):
    work = Homework(site, words=60, pupils=16)
    assignment, counts = work.assign(), []
    for pupils in (work.pupils[:1], work.pupils):
        asked = [work.next_answer(each) for each in pupils]
        with statements(site) as sent:
            assert all(site.run(answer_all, asked))
        counts.append(len(sent))
    assert counts[0] == counts[1] <= 11
    assert all(pupil.begun for pupil in work.report(assignment))


def test_home_and_an_answer_ignore_finished_homework(site, reopen, clock, monkeypatch):
    costs = []
    for finished in (1, 12):
        work = Homework(site, words=40)
        for item_id in work.ids[:finished]:
            work.finish(work.assign([item_id]))
        clock.now += 2 * 3600
        assignment, (pupil,) = work.assign(work.ids[20:]), work.pupils
        restarted, opened, words_of = reopen(), set(), assignments.words_of
        with monkeypatch.context() as patch, statements(restarted) as first_home:
            patch.setattr(
                "wordhall.site.classes.homework.words_of",
                lambda tx, row, opened=opened, read=words_of: opened.add(row.id) or read(tx, row),
            )
            show_home(restarted, pupil)
        assert opened == {assignment}
        show_home(site, pupil)
        asked = work.next_answer(pupil)
        with statements(site) as later:
            assert all(site.run(answer_all, [asked]))
            assert len(show_home(site, pupil)[-1].homework) == 1
        assert not any("recalled_at" in each for each in later if each.startswith("SELECT"))
        costs.append((len(first_home), len(later)))
    assert costs[0] == costs[1]


def test_showing_counts_opens_no_deck(site, reopen, player, items_read):
    names = [add_deck(site, player, 30) for _ in range(3)]
    for name in names:
        study(site, player, name, cards=2)
    edit(site, player, names[0], remove=[0])
    restarted = reopen()
    items_read.clear()
    (counts,) = (each.study for each in show_home(restarted, player) if hasattr(each, "study"))
    assert sorted((it.new, it.learning) for it in counts) == [(28, 1), (28, 2), (28, 2)]
    assert (items_read, restarted.shared(LoadedDecks).cache.values()) == ([], [])


def test_an_edit_keeps_no_second_copy_and_no_process_reads_the_deck_again(
    site, reopen, player, items_read
):
    deck, other = add_deck(site, player, 200), reopen()
    changes = [
        {"change": [{"index": 150, "cue": cue(150), "response": "changed"}]},
        {"add": [Typed("added", "dedda")]},
        {"remove": [100]},
    ]
    for each in (site, other):
        study(each, player, deck)
    for change in changes:
        before = [ref(Sitting.at(it.reader, player, deck).deck) for it in (site, other)]
        edit(site, player, deck, **change)
        items_read.clear()
        for each in (site, other):
            study(each, player, deck)
        gc.collect()
        assert ([old() for old in before], len(items_read) <= 1) == ([None, None], True)
        assert (
            Sitting.at(other.reader, player, deck).deck
            == Sitting.at(reopen().reader, player, deck).deck
        )


def test_deleting_a_deck_frees_it_in_every_process(site, reopen, player):
    deck, kept = add_deck(site, player, 20), add_deck(site, player, 20)
    for each in (deck, kept):
        study(site, player, each)
    held = [ref(Sitting.at(site.reader, player, each).deck) for each in (deck, kept)]
    reopen().run(delete_deck, player, deck)
    site.shared(LoadedDecks).forget_deleted()
    assert [each() is None for each in held] == [True, False]


def test_decks_are_bounded_in_bytes_and_a_sitting_outlasts_its_deck_s_memory(site, player):
    site.options.deck_cache_mb = 1
    names = [add_deck(site, player, 250) for _ in range(4)]
    cards = [site.run(next_card, player, name) for name in names]
    cache = site.shared(LoadedDecks).cache
    assert ([each.name for each in cache.values()], cache.size < 1e6) == (names[2:], True)
    assert site.run(answer, player, names[0], Given(cards[0].id)).next.prompt == cue(1)

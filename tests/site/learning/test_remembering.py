"""A process that remembers a sitting answers as one that reads it afresh would."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest

from tests.full import count
from tests.site.learning.homework import Homework, add_deck, edit, rightly
from tests.site.support import answer, keep_cards, show_home
from wordhall.errors import BadInput
from wordhall.refusals import NotFound
from wordhall.site.classes.actions.removal import delete_assignment, remove_member
from wordhall.site.learning.actions import change_cards, change_settings
from wordhall.site.learning.answering import Given, answer_all, verdict_of
from wordhall.site.learning.queries.notebook import StoredNotebook
from wordhall.site.learning.tables import notebooks
from wordhall.site.learning.views import next_card
from wordhall.site.vocabulary.decks.source import whole_deck
from wordhall.study.cards import Card
from wordhall.words.decks.editing import Typed


def take_together(site, all_asked):
    judged = site.run(answer_all, all_asked)
    return [site.run(verdict_of, *each) for each in zip(all_asked, judged, strict=True)]


@pytest.mark.parametrize("seed", range(count(1, 4)))
def test_two_processes_and_a_fresh_one_agree_on_the_next_card(site, reopen, player, clock, seed):
    chance, sites, fresh = Random(seed), [site, site, site, reopen()], reopen()
    deck = add_deck(site, player, 70)
    site.run(change_settings, player, {"new_per_day": 25})
    for step in range(count(150, 600)):
        here, luck = chance.choice(sites), chance.random()
        card = here.run(next_card, player, deck)
        if card is None or luck < 0.02:
            clock.now += chance.choice([3600, 24 * 3600])
        elif luck < 0.06:
            new = Typed(f"new{step}x", f"new{step}x"[::-1])
            edit(here, player, deck, remove=[chance.randrange(30)], add=[new])
        elif luck < 0.09:
            action = chance.choice(["set_aside", "reset", "added"])
            here.run(change_cards, player, deck, [card.item_id], action)
        else:
            given = rightly(card) if luck < 0.8 else Given(card.id, "no idea")
            late = clock.now - 3 * 24 * 3600 if chance.random() < 0.05 else None
            told = here.run(answer, player, deck, replace(given, at=late)).next
            assert told == here.run(next_card, player, deck)
            clock.now += 20
        fresh._shared.clear()
        assert here.run(next_card, player, deck) == fresh.run(next_card, player, deck)
        assert show_home(here, player) == show_home(fresh, player)


def test_one_asking_counts_once_in_a_batch_and_between_processes(site, reopen):
    work, other = Homework(site, words=5), reopen()
    assignment, (pupil,) = work.assign(), work.pupils
    for _ in range(12):
        asked = work.next_answer(pupil)
        other.run(next_card, pupil, work.deck)
        with ThreadPoolExecutor(2) as threads:
            told = [*threads.map(take_together, (site, other), [[asked, asked]] * 2)]
        assert all(verdict.right for each in told for verdict in each)
    log = StoredNotebook.of(site.reader, pupil.id, work.deck).log()
    (row,) = work.report(assignment)
    assert (len(log), row.answers) == (12, sum(entry.is_answer for entry in log))
    assert show_home(other, pupil)[-1].homework[0].learned == row.learned > 0


def test_a_bad_answer_spoils_no_other_in_its_batch(site):
    work = Homework(site, words=5, pupils=3)
    assignment = work.assign()
    good, unknown, gone = map(work.next_answer, work.pupils)
    site.run(remove_member, work.teacher, work.class_id, gone.player.id)
    given_address = show_home(site, good.player)[-1].homework[0].deck
    asked = [
        good,
        replace(unknown, given=Given("0.understand.none")),
        replace(gone, deck=given_address),
    ]
    judged = site.run(answer_all, asked)
    assert site.run(verdict_of, asked[0], judged[0]).right
    for place, refusal in ((1, BadInput), (2, NotFound)):
        with pytest.raises(refusal):
            site.run(verdict_of, asked[place], judged[place])
    assert [each.begun for each in work.report(assignment)] == [True, False]


def test_an_answer_counts_for_homework_as_another_process_has_left_it(site, reopen):
    work = Homework(site, words=5)
    first, (pupil,) = work.assign(), work.pupils
    asked, work.site = work.next_answer(pupil), reopen()
    work.site.run(delete_assignment, work.teacher, work.class_id, first)
    second = work.assign()
    take_together(site, [asked])
    assert work.report(second)[0].words == "l----"


def test_the_last_word_of_some_homework_leads_on_to_the_next(site, clock):
    work = Homework(site, words=4)
    first, (pupil,) = work.assign(work.ids[:1]), work.pupils
    clock.now += 1
    work.assign(work.ids[3:])
    while not work.report(first)[0].done:
        (verdict,) = take_together(site, [work.next_answer(pupil)])
    assert verdict.next.item_id == work.ids[3]


def test_homework_that_was_known_when_it_was_set_learns_nothing_of_later_study(site, clock):
    work = Homework(site, words=2)
    work.finish(work.assign(work.ids[:1]))
    clock.now += 1
    again, (pupil,) = work.assign(work.ids[:1]), work.pupils
    site.run(change_cards, pupil, work.deck, work.ids[:1], "added")
    take_together(site, [work.next_answer(pupil)])
    assert [(it.done, it.answers) for it in work.report(again)] == [(True, 0)]


def test_a_review_that_falls_due_during_a_sitting_is_asked(site, player, clock):
    deck = add_deck(site, player, 2)
    site.run(change_settings, player, {"new_per_day": 0})
    (item_id, _) = site.run(whole_deck, deck).places
    keep_cards(site, player, deck, [Card(item_id, "understand", "teach", interval=1)])
    assert site.run(answer, player, deck, Given(site.run(next_card, player, deck).id)).next is None
    clock.now += 60
    assert site.run(next_card, player, deck).step == "choose"


@pytest.mark.parametrize("backend", ["postgresql"], indirect=True)
def test_a_locked_notebook_holds_up_no_batch(site):
    work = Homework(site, words=5, pupils=2)
    work.assign()
    take_together(site, [*map(work.next_answer, work.pupils)])
    asked = [*map(work.next_answer, work.pupils)]
    with site.database.write() as connection:
        connection.execute(
            notebooks.update().filter_by(player_id=work.pupils[0].id).values(used_at=0)
        )
        assert site.run(answer_all, asked) == [None, None]
        assert site.run(verdict_of, asked[1], None).right


def test_a_wrong_answer_is_judged_by_the_deck_as_it_was_edited(site, player):
    deck = add_deck(site, player, 3)
    card = site.run(next_card, player, deck)
    card = site.run(answer, player, deck, Given(card.id, knew=True)).next
    typed = Given(card.id, "other")
    edit(site, player, deck, add=[Typed(card.prompt, "other")])
    assert site.run(answer, player, deck, typed).fits_another
    edit(site, player, deck, remove=[3])
    assert not site.run(answer, player, deck, typed).fits_another

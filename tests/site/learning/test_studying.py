from collections import Counter

import pytest

from tests.site.support import answer, keep_cards, new_guest
from tests.words.decks.samples import read
from wordhall import BadInput, word_list
from wordhall.site.learning import transfers
from wordhall.site.learning.actions import (
    change_cards,
    change_settings,
)
from wordhall.site.learning.answering import Given
from wordhall.site.learning.notebook import Bookmark, SiteNotebook
from wordhall.site.learning.reserves import reserve
from wordhall.site.learning.sitting import Sitting
from wordhall.site.learning.views import deck_counts, next_card, overview, studied_items
from wordhall.site.learning.word_cards import add_word, make_anagram_deck
from wordhall.site.play.actions.seating import start_game
from wordhall.site.play.logs import latest
from wordhall.site.vocabulary.decks.actions.items import DeckChange, edit_deck
from wordhall.site.vocabulary.decks.actions.whole import import_deck, import_over
from wordhall.site.vocabulary.decks.exports import deck_file
from wordhall.site.vocabulary.decks.source import whole_deck
from wordhall.site.vocabulary.uploads import UploadedFile
from wordhall.study.cards import Card
from wordhall.study.days import day_of
from wordhall.study.schedule import Schedule
from wordhall.words.decks.reader import DeckChoices
from wordhall.words.finding import WordQuery

DAY = 24 * 3600


def sitting(site, player, deck):
    asked = []
    while card := site.run(next_card, player, deck):
        expected = site.run(answer, player, deck, Given(card.id, reveal=True)).expected
        assert site.run(answer, player, deck, Given(card.id, expected)).right
        asked.append(card)
    return asked


def own_deck(site, player, write, content):
    return site.run(import_deck, player, UploadedFile(write(content)), DeckChoices(), None).name


def counts(site, player, deck):
    found = site.run(deck_counts, player, deck)
    return found.new, found.learning, found.known, found.due


def test_days_of_study_show_in_progress_and_the_log_rebuilds_the_cards(site, player, clock):
    site.run(change_settings, player, {"new_per_day": 3, "zone": "Asia/Tokyo"})
    for _ in range(3):
        sitting(site, player, "food")
        clock.now += DAY
    assert counts(site, player, "food") == (23, 6, 3, 6)
    shown = site.run(overview, player)
    assert (shown.streak, list(shown.calendar.values()), shown.week[:2]) == (
        3,
        [9, 9, 12],
        [6, 3],
    )
    at_deck = Sitting.at(site.reader, player, "food")
    item = at_deck.deck.items[0]
    rebuilt = Schedule(at_deck.settings, at_deck.now.tzinfo).rebuilt(
        item, at_deck.stored.log([item.id])
    )
    assert rebuilt == at_deck.stored.cards_of([item.id])[item.id]


def test_an_answer_from_two_devices_or_sent_twice_counts_once(site, reopen, player):
    card = site.run(next_card, player, "food")
    site.run(answer, player, "food", Given(card.id, knew=True))
    wrong = Given(site.run(next_card, player, "food").id, "no idea")
    first = site.run(answer, player, "food", wrong, "key")
    assert reopen().run(answer, player, "food", wrong, "key") == first
    reopen().run(answer, player, "food", wrong)
    assert len(site.run(studied_items, player, "food", None)[0].log) == 2
    with pytest.raises(BadInput, match="another answer"):
        site.run(answer, player, "food", Given(wrong.card, "rice"), "key")


def test_cards_follow_a_deck_s_edits_and_can_be_set_aside_or_reset(site, player, clock, write):
    deck = own_deck(site, player, write, "gato,cat\nperro,dog\npez,fish")
    cat, dog, fish = (item.id for item in site.run(whole_deck, deck).items)
    sitting(site, player, deck)
    site.run(edit_deck, player, deck, DeckChange(revision=0, remove=[cat]))
    site.run(change_cards, player, deck, [dog], "set_aside")
    site.run(change_cards, player, deck, [fish], "reset")
    clock.now += 9 * DAY
    assert counts(site, player, deck) == (0, 2, 0, 1)
    assert [(it.step, it.prompt) for it in sitting(site, player, deck)][:1] == [("teach", "pez")]
    site.run(change_cards, player, deck, [dog], "resumed")
    assert site.run(next_card, player, deck).prompt == "perro"


def test_history_goes_to_anki_and_back_and_belongs_to_its_player(site, player, clock, write):
    deck = own_deck(site, player, write, "gato,cat\nperro,dog")
    for _ in range(4):
        sitting(site, player, deck)
        clock.now += DAY
    package = b"".join(site.run(deck_file, player, deck, "apkg")[1])
    assert read(package).answer_count == 10
    other = new_guest(site)[0]
    copy = own_deck(site, other, write, package)
    site.run(import_over, other, copy, UploadedFile(write(package)), {})
    assert len(Sitting.at(site.reader, other, copy).stored.log()) == 10
    assert (counts(site, other, copy), counts(site, player, copy)) == ((0, 0, 2, 0), (2, 0, 0, 0))


def test_games_deal_what_is_due_and_then_cover_the_deck(site, player, clock):
    def board():
        game = site.run(start_game, player, "memory", {"deck": "verbs"})
        return {item.id for item in site.run(latest, game.id).deal.items}

    assert len(Counter(item for _ in range(5) for item in board())) == 32
    site.run(change_settings, player, {"new_per_day": 3})
    studied = {card.item_id for card in sitting(site, player, "verbs")}
    clock.now += 3 * DAY
    assert studied < board()
    assert counts(site, player, "verbs")[3] == 3


def test_missed_words_are_dealt_first_until_a_later_day_s_recall(site, player, clock):
    def board(**options):
        game = site.run(start_game, player, "memory", {"deck": "verbs", "pairs": 4, **options})
        return {item.id for item in site.run(latest, game.id).deal.items}

    ids = [item.id for item in site.run(whole_deck, "verbs").items[:10]]
    missed = set()
    while card := site.run(next_card, player, "verbs"):
        text = site.run(answer, player, "verbs", Given(card.id, reveal=True)).expected
        if card.step == "type" and card.item_id in set(ids[2::3]) - missed:
            text = missed.add(card.item_id) or "?"
        site.run(answer, player, "verbs", Given(card.id, text))
    assert len(missed) == 3
    assert all(missed < board() and missed < board(items=ids) for _ in range(6))
    clock.now += 3 * DAY
    sitting(site, player, "verbs")
    assert not all(missed < board(items=ids) for _ in range(3))


def test_the_weakest_of_a_long_backlog_come_first(site, player, clock):
    at_deck = Sitting.at(site.reader, player, "japanese")
    ids, today = [item.id for item in at_deck.deck.items[:120]], day_of(at_deck.now)
    # The later that a card fell due, the weaker it is.
    known = {"step": "type", "interval": 1, "difficulty": 5, "learning_step": None}
    cards = [
        Card(it, "understand", due=place, stability=200 - place, last_day=today - 9, **known)
        for place, it in enumerate(ids)
    ]
    keep_cards(site, player, "japanese", cards)
    site.run(change_settings, player, {"new_per_day": 0})
    assert site.run(reserve, player, "japanese").cards[0].item.id == ids[-1]
    assigned = SiteNotebook(at_deck.stored, at_deck.deck, "both", Bookmark(), ids)
    assert assigned.waiting(at_deck.now)[0].item_id == ids[-1]
    assert [card.item_id for card in sitting(site, player, "japanese")] == ids[::-1]


def test_a_nul_in_an_answer_is_not_kept(site, player):
    card = site.run(next_card, player, "food")
    site.run(answer, player, "food", Given(card.id, knew=True))
    site.run(answer, player, "food", Given(site.run(next_card, player, "food").id, "a\0b"))
    assert Sitting.at(site.reader, player, "food").stored.log()[-1].text == "ab"


def test_a_cloze_item_s_cards_follow_its_gaps(site, player, clock, write):
    deck = own_deck(site, player, write, "#html:true\n{{c1::a}} {{c2::b}} c\tx\nsol\tsun")
    item_id = sitting(site, player, deck)[0].item_id
    site.run(
        edit_deck,
        player,
        deck,
        DeckChange(
            revision=0, change=[{"id": item_id, "cue": "{{c1::a}} b {{c3::c}}", "response": ""}]
        ),
    )
    clock.now += 9 * DAY
    missed = site.run(next_card, player, deck).id
    site.run(answer, player, deck, Given(missed, "?"))
    site.run(answer, player, deck, Given(missed, overrule=True))
    clock.now += 90 * DAY
    assert {card.prompt for card in sitting(site, player, deck)} - {"sun"} == {
        "[…] b c",
        "a b […]",
        "sol",
    }


def test_anagram_cards_come_from_a_search_or_one_word_at_a_time(site, player):
    words = word_list(["retains", "nastier", "zyzzyva", "senator", "at"])
    deck = site.run(make_anagram_deck, player, "Sevens", words, WordQuery(length=7, likeliest=2))
    asked = {(card.prompt, card.words) for card in sitting(site, player, deck.name)}
    assert asked == {("AEINRST", 2), ("AENORST", 1)}
    mine = [site.run(add_word, player, word, words) for word in ("at", "nastier", "retains")]
    assert (len({each.name for each in mine}), mine[-1].size) == (1, 2)
    assert counts(site, player, mine[0].name) == (0, 2, 0, 2)


def test_what_is_studied_during_an_import_over_the_deck_is_kept(site, player, write, monkeypatch):
    deck, other = own_deck(site, player, write, "gato,cat\nperro,dog"), new_guest(site)[0]
    sitting(site, other, deck)
    package = b"".join(site.run(deck_file, other, deck, "apkg")[1])
    cat = site.run(whole_deck, deck).items[0].id

    def merge_slowly(job, report, is_long):
        site.run(change_cards, player, deck, [cat], "set_aside")
        return job(report)

    monkeypatch.setattr(transfers, "run_job", merge_slowly)
    site.run(import_over, player, deck, UploadedFile(write(package)), {})
    (studied,) = site.run(studied_items, player, deck, cat)
    assert (len(studied.log) > 1, studied.cards[0].is_aside) == (True, True)

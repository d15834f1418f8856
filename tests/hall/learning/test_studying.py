from collections import Counter

import pytest

from tests.words.decks.samples import read
from wordhall import BadInput, word_list
from wordhall.hall.learning.studying import Given
from wordhall.hall.vocabulary.decks.decks import DeckEdit
from wordhall.hall.vocabulary.decks.exports import deck_file
from wordhall.hall.vocabulary.uploads import UploadedFile
from wordhall.study.cards import Card
from wordhall.study.days import day_of
from wordhall.study.schedule import Schedule
from wordhall.words.decks.editing import Typed
from wordhall.words.decks.reader import DeckChoices
from wordhall.words.finding import WordQuery

DAY = 24 * 3600


def sitting(hall, player, deck, only=None):
    asked = []
    while card := hall.studying.next(player, deck, only):
        expected = hall.studying.answer(player, deck, Given(card.id, reveal=True)).expected
        assert hall.studying.answer(player, deck, Given(card.id, expected)).right
        asked.append(card)
    return asked


def own_deck(hall, player, write, content):
    return hall.decks.add_own(player, UploadedFile(write(content)), DeckChoices(), None, print).name


def counts(hall, player, deck):
    found = hall.study_progress.counts(player, deck)
    return found.new, found.learning, found.known, found.due


def test_days_of_study_show_in_progress_and_the_log_rebuilds_the_cards(hall, player, clock):
    hall.studying.save_settings(player, {"new_per_day": 3, "zone": "Asia/Tokyo"})
    for _ in range(3):
        sitting(hall, player, "food")
        clock.now += DAY
    assert counts(hall, player, "food") == (23, 6, 3, 6)
    overview = hall.study_progress.overview(player)
    assert (overview.streak, list(overview.calendar.values()), overview.week[:2]) == (
        3,
        [9, 9, 12],
        [6, 3],
    )
    desk = hall.studying.desk(player, "food")
    item = desk.opened.deck.items[0]
    rebuilt = Schedule(desk.settings, desk.now.tzinfo).rebuilt(item, desk.stored.log([item.id]))
    assert rebuilt == desk.stored.cards_of([item.id])[item.id]


def test_an_answer_from_two_devices_or_sent_twice_counts_once(hall, open_hall, player):
    card = hall.studying.next(player, "food")
    hall.studying.answer(player, "food", Given(card.id, knew=True))
    wrong = Given(hall.studying.next(player, "food").id, "no idea")
    first = hall.studying.answer(player, "food", wrong, "key")
    assert open_hall().studying.answer(player, "food", wrong, "key") == first
    open_hall().studying.answer(player, "food", wrong)
    assert len(hall.study_progress.items(player, "food", None)[0].log) == 2
    with pytest.raises(BadInput, match="another answer"):
        hall.studying.answer(player, "food", Given(wrong.card, "rice"), "key")


def test_cards_follow_a_deck_s_edits_and_can_be_set_aside_or_reset(hall, player, clock, write):
    deck = own_deck(hall, player, write, "gato,cat\nperro,dog\npez,fish")
    cat, dog, fish = (item.id for item in hall.decks.get(deck).items)
    sitting(hall, player, deck)
    hall.decks.edit(player, deck, DeckEdit(0, remove=[cat]))
    hall.studying.change(player, deck, [dog], "set_aside")
    hall.studying.change(player, deck, [fish], "reset")
    clock.now += 9 * DAY
    assert counts(hall, player, deck) == (0, 2, 0, 1)
    assert [(it.step, it.prompt) for it in sitting(hall, player, deck)][:1] == [("teach", "pez")]
    hall.studying.change(player, deck, [dog], "resumed")
    assert hall.studying.next(player, deck).prompt == "perro"


def test_history_goes_to_anki_and_back_and_belongs_to_its_player(hall, player, clock, write):
    deck = own_deck(hall, player, write, "gato,cat\nperro,dog")
    for _ in range(4):
        sitting(hall, player, deck)
        clock.now += DAY
    histories = hall.transfers.histories(player, deck)
    package = b"".join(deck_file(hall.decks, deck, "apkg", histories, clock.now))
    assert read(package).answer_count == 10
    other = hall.players.add_guest()[0]
    copy = own_deck(hall, other, write, package)
    hall.decks.replace_file(other, copy, UploadedFile(write(package)), DeckChoices(), print)
    assert len(hall.studying.desk(other, copy).stored.log()) == 10
    assert (counts(hall, other, copy), counts(hall, player, copy)) == ((0, 0, 2, 0), (2, 0, 0, 0))


def test_games_deal_what_is_due_and_then_cover_the_deck(hall, player, clock):
    def board():
        game = hall.seating.start(player, "memory", {"deck": "verbs"})
        return {item.id for item in hall.logs.latest(game.id).deal.items}

    assert len(Counter(item for _ in range(5) for item in board())) == 32
    hall.studying.save_settings(player, {"new_per_day": 3})
    studied = {card.item_id for card in sitting(hall, player, "verbs")}
    clock.now += 3 * DAY
    assert studied < board()
    assert counts(hall, player, "verbs")[3] == 3


def test_missed_words_are_dealt_first_until_a_later_day_s_recall(hall, player, clock):
    def board(**options):
        game = hall.seating.start(player, "memory", {"deck": "verbs", "pairs": 4, **options})
        return {item.id for item in hall.logs.latest(game.id).deal.items}

    ids = [item.id for item in hall.decks.get("verbs").items[:10]]
    missed = set()
    while card := hall.studying.next(player, "verbs"):
        text = hall.studying.answer(player, "verbs", Given(card.id, reveal=True)).expected
        if card.step == "type" and card.item_id in set(ids[2::3]) - missed:
            text = missed.add(card.item_id) or "?"
        hall.studying.answer(player, "verbs", Given(card.id, text))
    assert len(missed) == 3
    assert all(missed < board() and missed < board(items=ids) for _ in range(6))
    clock.now += 3 * DAY
    sitting(hall, player, "verbs")
    assert not all(missed < board(items=ids) for _ in range(3))


def test_the_weakest_of_a_long_backlog_come_first(hall, player, clock):
    desk = hall.studying.desk(player, "japanese")
    ids, today = [item.id for item in desk.opened.deck.items[:120]], day_of(desk.now)
    # The later that a card fell due, the weaker it is.
    known = {"step": "type", "interval": 1, "difficulty": 5, "learning_step": None}
    cards = [
        Card(it, "understand", due=place, stability=200 - place, last_day=today - 9, **known)
        for place, it in enumerate(ids)
    ]
    desk.stored.take_in([], cards, clock.now)
    hall.studying.save_settings(player, {"new_per_day": 0})
    assert hall.studying.reserve(player, "japanese")[0].item.id == ids[-1]
    assert hall.studying.next(player, "japanese", only=ids).item_id == ids[-1]
    assert [card.item_id for card in sitting(hall, player, "japanese")] == ids[::-1]


def test_a_nul_in_an_answer_is_not_kept(hall, player):
    card = hall.studying.next(player, "food")
    hall.studying.answer(player, "food", Given(card.id, knew=True))
    hall.studying.answer(player, "food", Given(hall.studying.next(player, "food").id, "a\0b"))
    assert hall.studying.desk(player, "food").stored.log()[-1].text == "ab"


def test_a_cloze_item_s_cards_follow_its_gaps(hall, player, clock, write):
    deck = own_deck(hall, player, write, "#html:true\n{{c1::a}} {{c2::b}} c\tx\nsol\tsun")
    item_id = sitting(hall, player, deck)[0].item_id
    hall.decks.edit(player, deck, DeckEdit(0, change={item_id: Typed("{{c1::a}} b {{c3::c}}", "")}))
    clock.now += 9 * DAY
    missed = hall.studying.next(player, deck).id
    hall.studying.answer(player, deck, Given(missed, "?"))
    hall.studying.answer(player, deck, Given(missed, overrule=True))
    clock.now += 90 * DAY
    assert {card.prompt for card in sitting(hall, player, deck)} - {"sun"} == {
        "[…] b c",
        "a b […]",
        "sol",
    }


def test_anagram_cards_come_from_a_search_or_one_word_at_a_time(hall, player):
    words = word_list(["retains", "nastier", "zyzzyva", "senator", "at"])
    deck = hall.word_cards.make_deck(player, "Sevens", words, WordQuery(length=7, likeliest=2))
    asked = {(card.prompt, card.words) for card in sitting(hall, player, deck.name)}
    assert asked == {("AEINRST", 2), ("AENORST", 1)}
    mine = [hall.word_cards.add_word(player, word, words) for word in ("at", "nastier", "retains")]
    assert (len({each.name for each in mine}), mine[-1].size) == (1, 2)
    assert counts(hall, player, mine[0].name) == (0, 2, 0, 2)

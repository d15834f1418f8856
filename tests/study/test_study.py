from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.support import run
from tests.words.decks.samples import read
from wordhall import BadInput, Study
from wordhall.study.days import day_of, streak
from wordhall.words.decks.anki.writer import deck_package
from wordhall.words.decks.built_in import built_in_decks
from wordhall.words.decks.history import CardHistory, PastAnswer

NOON = datetime(2027, 3, 1, 12, tzinfo=ZoneInfo("Europe/Madrid"))
DAY = timedelta(days=1)


def sitting(study, now):
    """Answers every card rightly, and returns them."""
    cards = []
    while card := study.next(now):
        assert study.answer(card, card.answer, now).right
        cards.append(card)
    return cards


def first_typed(study, now=NOON):
    while (card := study.next(now)).step != "type":
        study.answer(card, card.answer, now)
    return card


def test_the_intervals_are_those_of_fsrs():
    study, now, intervals = Study("animals", new_per_day=1, directions="understand"), NOON, []
    card = first_typed(study)
    for is_right in [True] * 6 + [False] * 2 + [True] * 5:
        due = study.answer(card, card.answer if is_right else "?", now).due
        intervals.append(day_of(due) - day_of(now))
        study._settings.__dict__["new_per_day"], now = 0, due
        card = study.next(now)
    assert intervals == [0, 2, 11, 46, 163, 498, 0, 0, 2, 4, 7, 12, 21]


def test_new_items_come_a_few_at_a_time_in_order_and_each_is_typed():
    cards = sitting(Study("animals", new_per_day=5, seed=1), NOON)
    assert "".join(card.step[:2] for card in cards) == (
        "te" * 3 + "ch" * 3 + "ty" * 3 + "te" * 2 + "ch" * 2 + "ty" * 7
    )
    taught = [card.item_id for card in cards if card.step == "teach"]
    assert taught == [item.id for item in built_in_decks()["animals"].items[:5]]
    for card in (card for card in cards if card.step == "choose"):
        assert (len(set(card.choices)), card.answer in card.choices, card.item) == (4, True, None)


def test_a_day_begins_at_four_and_reviews_go_before_new_items():
    study = Study("animals", new_per_day=2)
    sitting(study, NOON)
    assert study.next((NOON + DAY).replace(hour=3)) is None
    assert study.next((NOON + DAY).replace(hour=4)).step == "teach"
    assert study.next(NOON + 2 * DAY).step == "type"
    assert (streak({5, 6, 7}, 8), streak({5, 7}, 7), streak({5}, 7)) == (3, 1, 0)


def test_produce_opens_on_a_later_day_and_never_shares_one_with_understand():
    study = Study(read("gato,cat\nperro,dog").deck)
    days = [{card.prompt for card in sitting(study, NOON + day * DAY)} for day in range(90)]
    assert [days[0], days[1], days[2], days[3]] == [
        {"gato", "perro"},
        set(),
        days[0],
        {"cat", "dog"},
    ]
    assert not any({"gato", "cat"} <= prompts for prompts in days)


def test_the_weakest_of_a_backlog_comes_first():
    study = Study(read("gato,cat\nperro,dog").deck, directions="understand")
    study.answer(first_typed(study), "cat", NOON)
    study.answer(study.next(NOON), "no idea", NOON)
    sitting(study, NOON)
    assert study.next(NOON + 40 * DAY).prompt == "perro"


def test_almost_costs_nothing_an_answer_counts_once_and_a_verdict_can_be_overruled():
    study = Study(read("gato,kitten\nperro,puppy").deck, new_per_day=1)
    card = first_typed(study)
    assert study.answer(card, "kiten", NOON).almost
    assert study.next(NOON) == card
    assert study.answer(card, "cat", NOON).due == NOON + timedelta(minutes=1)
    assert study.answer(card, "kitten", NOON).due == NOON + timedelta(minutes=1)
    assert study.overrule(card, NOON).due == NOON + timedelta(minutes=10)
    assert study.answer(study.next(NOON), "a cat", NOON).right


def test_knowing_a_word_skips_to_typing_and_a_long_meaning_is_revealed():
    study = Study(read("sobremesa,the time spent talking at the table after a meal\nsol,sun").deck)
    study.answer(study.next(NOON), None, NOON, knew=True)
    card = study.next(NOON)
    assert (card.step, card.is_revealed) == ("type", True)
    assert study.answer(card, None, NOON, knew=True).right


def test_a_cloze_note_has_a_card_for_each_gap():
    deck = read("#html:true\n{{c1::Paris}} is in {{c2,1::France::land}}\tx\nsol\tsun").deck
    typed = {(it.prompt, it.answer) for it in sitting(Study(deck, new_per_day=1), NOON)}
    assert typed == {("[…] is in [land]", "Paris, France"), ("Paris is in [land]", "France")}


def test_every_gap_of_a_number_has_to_be_filled_and_then_the_sentence_is_shown_whole():
    deck = read("#html:true\nIch {{c1::stehe}} um sieben {{c1::auf}}\tx\nsol\tsun").deck
    assert Study(deck).next(NOON).item.cue.text == "Ich stehe um sieben auf"
    verdicts = {}
    for text in ("auf", "stehe", "auf, stehe", "stehe auf", "stehe, auf", "stehe ... auf"):
        study = Study(deck, new_per_day=1)
        verdicts[text] = study.answer(first_typed(study), text, NOON)
    assert [each.right for each in verdicts.values()] == [False] * 3 + [True] * 3
    assert verdicts["auf"].item.cue.text == "Ich stehe um sieben auf"


def test_one_gap_may_offer_several_answers():
    study = Study(read("#html:true\nThe {{c1::colour/color}} red\tx\nsol\tsun").deck, new_per_day=1)
    assert study.answer(first_typed(study), "color", NOON).right


def test_almost_can_be_overruled_and_is_then_right_for_good(tmp_path):
    deck, log = read("color,colour\nsol,sun").deck, tmp_path / "log"
    study = Study(deck, new_per_day=1, path=log)
    assert study.answer(card := first_typed(study), "coluor", NOON).almost
    assert study.overrule(card, NOON) == study.overrule(card, NOON)
    study = Study(deck, new_per_day=1, path=log)
    assert study.answer(study.next(NOON), "coluor", NOON).due == NOON.replace(hour=4) + 2 * DAY


def test_a_file_remembers_and_its_log_rebuilds_the_same_cards(tmp_path):
    kept, unbroken = tmp_path / "log", Study("food", seed=1)
    for day in range(6):
        now = NOON + day * DAY
        assert sitting(Study("food", seed=1, path=kept), now) == sitting(unbroken, now)
        kept.write_text(kept.read_text() + '\n{"item_id": "cut sho')


def test_a_mature_anki_card_is_not_taught_as_new(write):
    deck = read("gato,cat\nperro,dog").deck
    cat = deck.items[0].id
    past = [PastAnswer(cat, "understand", (NOON - n * DAY).timestamp(), 3) for n in (60, 59, 50, 5)]
    histories = {(cat, "understand"): CardHistory(past, NOON.date(), 90, 90, 5, 0)}
    study = Study(write(b"".join(deck_package(deck, {}.get, histories, NOON.timestamp()))))
    assert {card.prompt for card in sitting(study, NOON)} == {"perro"}


def test_bad_input_is_named(write):
    with pytest.raises(BadInput, match="time zone"):
        Study("food").next(datetime.now(UTC).replace(tzinfo=None))
    with pytest.raises(BadInput, match="retention"):
        Study("food", retention=2)
    with pytest.raises(BadInput, match="Line 1 is not part of a log"):
        Study("food", path=write("my essay"))


def test_the_command_teaches_and_remembers(write):
    deck = write("gato,cat\nperro,dog")
    first = run("study", deck, "--new", "1", typed="\ncat\ntom\n!\ncat\n").stdout
    assert "New: gato = cat" in first
    assert first.endswith("Words recalled: 1.\n")
    assert "New: perro" in run("study", deck, "--new", "2", typed="").stdout

from datetime import UTC, datetime, timedelta

import fsrs
import pytest

from tests.words.decks.samples import read
from wordhall import Study
from wordhall.study.judging import Lookalikes, judge_side
from wordhall.study.schedule import recall_chance

SPELLINGS = "their\nthere\nnecessary\na lot\nco-operate\ngirls'\ncafé\nFebruary"
PAIRS = "el perro - dog\nel can - dog\nel niño - boy"
NOW = datetime(2027, 1, 4, 9, tzinfo=UTC)


@pytest.mark.parametrize(
    ("words", "word", "typed", "verdict"),
    [
        (SPELLINGS, "their", " Their. ", "right"),
        (SPELLINGS, "their", "there", "wrong"),
        (SPELLINGS, "their", "", "wrong"),
        (SPELLINGS, "necessary", "neccessary", "almost"),
        (SPELLINGS, "necessary", "nesesary", "wrong"),
        (SPELLINGS, "necessary", "necessary, neccessary", "wrong"),
        (SPELLINGS, "a lot", "alot", "almost"),
        (SPELLINGS, "co-operate", "cooperate", "almost"),
        (SPELLINGS, "girls'", "girls", "almost"),
        (SPELLINGS, "girls'", "girls’", "right"),
        (SPELLINGS, "café", "cafe", "almost"),
        (SPELLINGS, "February", "february", "right"),
        (PAIRS, "el perro", "el perro", "right"),
        (PAIRS, "el perro", "el can", "wrong"),
        (PAIRS, "el perro", "dog", "wrong"),
        (PAIRS, "el niño", "el nino", "almost"),
    ],
)
def test_only_the_word_that_was_said_is_right(words, word, typed, verdict):
    items = read(words, cue_language="es" if words is PAIRS else "en").deck.items
    (item,) = (each for each in items if each.cue.text == word)
    assert judge_side(typed, item, "dictation", Lookalikes(items)) == verdict


def test_a_spelling_is_shown_and_then_typed_covered_and_a_slip_is_a_miss():
    study = Study(read("necessary - It is necessary.\nrhythm - Feel the rhythm.").deck)
    for word in ("necessary", "rhythm"):
        card = study.next(NOW)
        assert card.item.cue.text == word
        study.answer(card, None, NOW)
    card = study.next(NOW)
    assert (card.step, card.prompt, card.item) == ("type", "It is […].", None)
    assert card.dictation.word.text == "necessary"
    verdict = study.answer(card, "neccessary", NOW)
    assert (verdict.right, verdict.almost) == (False, False)


@pytest.mark.parametrize("days", [0, 3, 40])
def test_the_chance_of_recall_is_that_of_fsrs(days):
    card = fsrs.Card(card_id=0, stability=6.5, difficulty=5, last_review=NOW)
    theirs = fsrs.Scheduler().get_card_retrievability(card, NOW + timedelta(days))
    assert recall_chance(6.5, days) == pytest.approx(theirs)

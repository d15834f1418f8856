import pytest

from tests.words.decks.samples import read
from wordhall import HandGame, MemoryGame
from wordhall.words.decks.anki.writer import deck_package
from wordhall.words.decks.clues import clue_to
from wordhall.words.decks.identity import carried_over
from wordhall.words.decks.iknow import Original
from wordhall.words.decks.writer import deck_csv, deck_goal

WORDS = ["necessary", "separate", "rhythm", "their", "there", "knight"]
WITH_SENTENCES = "their - It is their dog.\nthere - Put it over there, please.\nrhythm"


def cues(reading):
    assert all(item.is_spelling for item in reading.deck.items)
    return [item.cue.text for item in reading.deck.items]


def clues(text, **choices):
    return [clue_to(item).text for item in read(text, **choices).deck.items]


@pytest.mark.parametrize(
    "text",
    [
        *(mark.join(WORDS) for mark in ("\n", "\r\n\r\n", ", ", ";", "\t", " ")),
        *(f"{title}\n" + "\n".join(WORDS) for title in ("Spellings", "Week 3 spellings", "Learn:")),
        "\n".join(f"{number}. {word}" for number, word in enumerate(WORDS, 1)),
        "\n".join(f"{number},{word}" for number, word in enumerate(WORDS, 1)),
        "\n".join(f"• {word}" for word in WORDS),
        "Spellings - test on Friday\n" + "\n".join(WORDS),
        "1. necessary\t2. separate\n3. rhythm\t4. their\n5. there\t6. knight",
        "Word,Week\n" + "\n".join(f"{word},Autumn" for word in WORDS),
    ],
)
def test_bare_words_are_a_spelling_list(text):
    assert cues(read(text)) == WORDS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("co-operate\nre-enter\nco-own", ["co-operate", "re-enter", "co-own"]),
        ("ice cream\nhigh school\npost box", ["ice cream", "high school", "post box"]),
        ("cat, dog, emu\nhen, owl, yak", ["cat", "dog", "emu", "hen", "owl", "yak"]),
    ],
)
def test_what_could_be_pairs_is_spellings_when_the_user_says_so(text, words):
    assert not read(text).choices.spelling
    assert cues(read(text, spelling=True)) == words


@pytest.mark.parametrize(
    "text",
    [
        WITH_SENTENCES,
        WITH_SENTENCES + "\nknight",
        WITH_SENTENCES + "\nknight\nseparate\nnecessary",
        WITH_SENTENCES.replace(" - ", "\t"),
        WITH_SENTENCES.replace(" - ", ","),
        "their (It is their dog.)\nthere (Put it over there, please.)\nrhythm\nknight\nseparate",
        "Word;Sentence;Notes\n" + WITH_SENTENCES.replace(" - ", ";").replace(".", ".;hard"),
        "Word;Sentence\n" + WITH_SENTENCES.replace(" - ", ";"),
    ],
)
def test_a_word_may_have_a_sentence(text):
    assert cues(read(text))[:3] == ["their", "there", "rhythm"]
    assert clues(text)[:2] == ["It is […] dog.", "Put it over […], please."]


def test_a_school_s_list_may_write_two_words_as_one():
    words = cues(read("forward(s)\nbusy/business\noccasion(ally)"))
    assert words == ["forward", "forwards", "busy", "business", "occasion", "occasionally"]


@pytest.mark.parametrize(
    "text",
    [
        "Spanish,English,Spelling notes\ngato,cat,one t\nperro,dog,two r",
        "Spelling,Pronunciation\nthough,/ðəʊ/\ntough,/tʌf/",
        "go,go - went - gone\nsee,see - saw - seen",
        "Haus,das Haus; die Häuser\nBaum,der Baum; die Bäume",
        "osmosis\tOsmosis is the movement of water.\nion\tIon is a charged atom.",
    ],
)
def test_pairs_that_resemble_spellings_stay_pairs(text):
    assert all(it.response.text and not it.is_spelling for it in read(text).deck.items)


@pytest.mark.parametrize(
    ("word", "sentence", "clue"),
    [
        ("there", "My mother is over there.", "My mother is over […]."),
        ("heard", "I heard my heart.", "I […] my heart."),
        ("run", "I run, and like running.", "I […], and like […]."),
        ("it’s", "It's cold, so it’s in.", "[…] cold, so […] in."),
        ("café", "The cafe is a café.", "The […] is a […]."),
        ("necessary", "Necessary, or unnecessary?", "[…], or […]?"),
    ],
)
def test_a_clue_hides_its_word_and_no_other(word, sentence, clue):
    assert clues(f"{word}\t{sentence}\nyak\tA yak.", spelling=True)[0] == clue


def test_no_clue_spells_its_word():
    text = "separate\tSeparated eggs are separate.\nto\tTomorrow I go to town.\ncan't\tI can’t see."
    assert clues(text, spelling=True) == [
        "[…] eggs are […].",
        "Tomorrow I go […] town.",
        "I […] see.",
    ]
    assert clues("knight - a man in armour\nnight - the dark hours", spelling=True) == [
        "a man in armour",
        "the dark hours",
    ]
    knight, night, nonsense = clues("knight\nnight\nzzyzx")
    assert (knight != night, "night" in knight + night, nonsense) == (True, False, "")


@pytest.mark.parametrize("form", ["csv", "json", "apkg"])
def test_an_export_comes_back_as_the_same_list(form):
    deck = read(WITH_SENTENCES + "\nknight - a man in armour", spelling=True).deck
    written = {
        "csv": lambda: "".join(deck_csv(deck)),
        "json": lambda: "".join(deck_goal(deck, Original(), lambda _: None)),
        "apkg": lambda: b"".join(deck_package(deck, lambda _: None, {}, 1e9)),
    }[form]()
    assert read(written).deck.items == deck.items


def test_a_new_word_does_not_take_the_id_of_one_that_has_gone():
    old, new = (read("\n".join([*WORDS, last])).deck.items for last in ("yacht", "queue"))
    carried = [item.id for item in carried_over(old, new)]
    assert carried[:-1] == [item.id for item in old[:-1]]
    assert carried[-1] != old[-1].id


def test_the_games_take_a_spelling_list():
    deck = read("their - It is their dog.\nthere - Put it there.").deck
    assert HandGame(deck=deck).clue.prompt.text in ("It is […] dog.", "Put it […].")
    assert len(MemoryGame(deck=deck, effects=0).view.cards) == 4

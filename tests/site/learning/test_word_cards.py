"""Cards of anagrams and hooks."""

import pytest

from tests.site.learning.test_studying import sitting
from tests.site.support import answer
from wordhall import word_list
from wordhall.errors import BadInput
from wordhall.site.learning.answering import Given
from wordhall.site.learning.collecting import own_decks
from wordhall.site.learning.views import deck_counts, next_card
from wordhall.site.learning.word_cards import make_anagram_deck
from wordhall.site.vocabulary.decks.source import whole_deck
from wordhall.words.finding import WordQuery

# Their alphagrams are in order of probability.
THREES = ["tea", "eat", "ton", "dog", "cab", "wax", "zzz", "at"]


@pytest.fixture
def make(site, player):
    def cards(source, title="Threes", words=THREES, merge=True, **how):
        if isinstance(source, tuple):
            how["first"], source = source[0], WordQuery(length=3, likeliest=source[1])
        listed = word_list(words)
        return site.run(make_anagram_deck, player, title, listed, source, merge=merge, **how)

    return cards


def sides(site, deck):
    return {it.cue.text: it.response.text for it in site.run(whole_deck, deck.name).items}


def test_a_range_counts_alphagrams_and_one_that_overlaps_adds_only_the_rest(site, player, make):
    first = make((2, 3))
    assert sides(site, first) == {"NOT": "TON", "DGO": "DOG"}
    sitting(site, player, first.name)
    more = make((1, 4))
    assert (more.name, more.added, more.had, more.size) == (first.name, 2, 2, 4)
    assert {card.prompt for card in sitting(site, player, first.name)} == {"AET", "ABC"}


def test_cards_in_an_earlier_deck_stay_there_with_their_progress(site, player, make, write):
    old = make((1, 2), "3 letters: the likeliest 2", merge=False)
    sitting(site, player, old.name)
    before = site.run(deck_counts, player, old.name)
    defined = write("".join(f"{word}\tall about {word} [n]\n" for word in THREES))
    again = make((1, 2), words=defined)
    assert (again.name, again.added, len(site.run(own_decks, player))) == (old.name, 0, 1)
    notes = site.run(whole_deck, old.name).items[0].notes
    assert [(it.label, it.text) for it in notes] == [
        (w.upper(), f"all about {w} [n]") for w in ("eat", "tea")
    ]
    assert sides(site, make((2, 3))) == {"DGO": "DOG"}
    assert site.run(deck_counts, player, old.name) == before


def test_a_card_follows_its_list_and_another_lists_is_another_card(site, player, make):
    sitting(site, player, make((1, 1)).name)
    grown = [*THREES, "ate"]
    assert make((1, 1), "Another list", grown).added == 1
    same = make("tea", words=[*grown, "eta"])
    assert (sides(site, same), site.run(next_card, player, same.name)) == (
        {"AET": "ATE EAT ETA TEA"},
        None,
    )


def test_pasted_words_or_letters_make_cards_and_the_rest_is_reported(site, make):
    made = make("AET\ntea, god\nqwop\nr2d2")
    assert sides(site, made) == {"AET": "EAT TEA", "DGO": "DOG"}
    assert [note.partition(":")[0] for note in made.notes] == ["Line 4", "Not in the word list (1)"]


@pytest.mark.parametrize(
    ("source", "kind", "cause"),
    [
        ((7, 9), "anagrams", "begins after"),
        ((3, 2), "anagrams", "begins after"),
        ("qwop", "anagrams", "None of these is in"),
        ("aet", "hooks", "None of these is in"),
        ("zzz", "hooks", "takes a hook"),
    ],
)
def test_what_makes_no_card_is_refused(make, source, kind, cause):
    with pytest.raises(BadInput, match=cause):
        make(source, kind=kind)


def test_each_end_that_takes_hooks_has_a_card_and_they_are_typed_in_any_order(site, player, make):
    made = make("at eat zzz", words=[*THREES, "cat", "ate", "eats"], kind="hooks")
    assert sides(site, made) == {"?AT": "C E", "AT?": "E", "EAT?": "S"}
    assert made.notes == ["Words that take no hook, and so have no card: 1."]
    right = {"?AT": "ec", "AT?": "E", "EAT?": "s"}
    while card := site.run(next_card, player, made.name):
        assert card.step in ("teach", "type")
        assert site.run(answer, player, made.name, Given(card.id, right[card.prompt])).right

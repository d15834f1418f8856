"""Sentences with gaps, written as in Anki: `{{c1::answer::hint}}`, or `{{c1,2::…}}`."""

import re
from collections.abc import Iterable
from dataclasses import replace

from wordhall.words.decks.deck import Item, Phrase
from wordhall.words.decks.history import gap_card

_GAP = re.compile(r"\{\{c(\d{1,3}(?:,\d{1,3})*)::((?:(?!\{\{c\d|\}\}).)*)\}\}", re.DOTALL)
_DEEPEST = 4


def gaps_in(text: str) -> list[int]:
    numbers = re.findall(r"\{\{c(\d{1,3}(?:,\d{1,3})*)::", text) if _GAP.search(text) else ()
    return sorted({int(number) for each in numbers for number in each.split(",")} - {0})


def gaps_by_card(item: Item) -> dict[str, int]:
    if item.gap_cards:
        return {gap_card(each.number): each.gap for each in item.gap_cards if each.gap}
    return {gap_card(gap): gap for gap in gaps_in(item.cloze or "")}


def card_for_gap(item: Item, gap: int) -> str | None:
    return next((card for card, its in gaps_by_card(item).items() if its == gap), None)


def with_gap(text: str, gap: int | None) -> tuple[str, list[str]]:
    """The sentence with one gap left open, or with None all of them; and what fills them."""
    answers: list[str] = []

    def shown(found: re.Match[str]) -> str:
        answer, _, hint = found[2].partition("::")
        if gap is not None and gap not in map(int, found[1].split(",")):
            return answer
        answers.append(answer.strip())
        return f"[{hint or '…'}]"

    for _ in range(_DEEPEST):  # A gap may lie within another.
        text = _GAP.sub(shown, text)
    return text, answers


def filled_in(item: Item, gap: int) -> Item:
    """A cloze item as a learner is shown it: the whole sentence, with one gap's words marked."""
    sentence, answers = with_gap(item.cloze or "", 0)[0], with_gap(item.cloze or "", gap)[1]
    # A phrase marks one stretch, and finds it by its text.
    is_plain = len(answers) == 1 and sentence.count(answers[0]) == 1
    cue = replace(item.cue, text=sentence, marked=answers[0] if is_plain else None)
    return replace(item, cue=cue, response=replace(item.response, text=filling(answers)))


def filling(answers: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(answers))


def cloze_item(sentence: Phrase) -> Item:
    shown, answers = with_gap(sentence.text, None)
    cue = replace(sentence, text=shown, reading=None, romaji=None)
    return Item(cue, Phrase("; ".join(answers), sentence.language), cloze=sentence.text)

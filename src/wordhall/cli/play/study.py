"""`wordhall study`."""

from datetime import datetime
from pathlib import Path

from wordhall.cli.sources import chosen_deck
from wordhall.cli.terminal import ask
from wordhall.folders import data_folder
from wordhall.library.study import Study, StudyCard
from wordhall.study.learner import Verdict
from wordhall.study.settings import Directions
from wordhall.words.decks.builder import digest
from wordhall.words.decks.deck import Item, Phrase

_OVERRULE = "!"


def run(deck: str, new_per_day: int, directions: Directions, log: str | None) -> None:
    known_as = str(Path(deck).resolve()) if Path(deck).is_file() else deck
    path = log or data_folder() / "study" / f"{digest(ascii(known_as))}.jsonl"
    study = Study(chosen_deck(deck), new_per_day=new_per_day, directions=directions, path=path)
    recalled: set[str] = set()
    while card := study.next(_now()):
        if (verdict := _ask(study, card)) is None:
            print("Stopped. Your answers are kept.")
            return
        if card.step == "type" and verdict.right:
            recalled.add(card.item_id)
    print(f"That is all for today. Words recalled: {len(recalled)}.")


def _ask(study: Study, card: StudyCard) -> Verdict | None:
    """None at the end of input."""
    if card.item:
        print(f"\nNew: {_whole(card.item)}")
        typed = ask("Enter to go on, or k if you know it: ")
        return None if typed is None else study.answer(card, None, _now(), knew=typed == "k")
    print(f"\n{_with_reading(card.asked) if card.step == 'choose' else card.prompt}")
    if card.dictation and card.dictation.letters:
        print(f"Its letters: {card.dictation.letters}")
    for number, choice in enumerate(card.choices, 1):
        print(f"  {number}. {choice}")
    if (typed := ask("Enter to see the answer: " if card.is_revealed else "> ")) is None:
        return None
    if card.is_revealed:
        typed = ask(f"{card.answer}\nDid you know it? [y/N] ")
        return None if typed is None else study.answer(card, "", _now(), knew=typed.lower() == "y")
    numbered = {str(number): choice for number, choice in enumerate(card.choices, 1)}
    verdict = study.answer(card, numbered.get(typed, typed), _now())
    if verdict.fits_another:
        print("That is right too, but another word is meant.")
    else:
        said = "Right" if verdict.right else "Almost" if verdict.almost else "No"
        print(f"{said}: {_whole(verdict.item)}")
    is_missed = card.step == "type" and typed and not (verdict.right or verdict.fits_another)
    if is_missed and ask(f"Enter to go on, or {_OVERRULE} if you were right: ") == _OVERRULE:
        return study.overrule(card, _now())
    return verdict


def _whole(item: Item) -> str:
    if item.cloze:
        return f"{item.cue.text} ({item.response.text})"
    if not item.response.key:
        return item.cue.text
    return f"{_with_reading(item.cue)} = {_with_reading(item.response)}"


def _with_reading(phrase: Phrase) -> str:
    has_reading = phrase.reading not in (None, phrase.text)
    return f"{phrase.text} ({phrase.reading})" if has_reading else phrase.text or "(media)"


def _now() -> datetime:
    return datetime.now().astimezone()

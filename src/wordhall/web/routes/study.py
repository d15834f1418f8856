"""Studying decks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Header
from pydantic import BaseModel, Field

from wordhall.hall.learning.progress import DeckCounts, StudiedItem, StudyOverview
from wordhall.hall.learning.studying import Given, Reserved
from wordhall.hall.limits.limits import Work
from wordhall.hall.vocabulary.ownership import Listed
from wordhall.store.study.progress import PlayerSettings
from wordhall.study.cards import Directions
from wordhall.study.learner import Verdict
from wordhall.study.questions import Question
from wordhall.web.access import Access, allow
from wordhall.web.callers import Caller, TheHall
from wordhall.web.limits import costly
from wordhall.web.schemas import Body
from wordhall.words.finding import WordQuery

router = APIRouter(tags=["study"])


class NextCard(BaseModel):
    card: Question | None


@dataclass(frozen=True)
class StudyVerdict(Verdict):
    """`next` is the card that follows, so that a sitting need not ask for it."""

    next: Question | None


class StudyAnswer(Body):
    card: str
    text: str | None = None
    knew: bool | None = Field(
        None, description="On a teach or a revealed answer: the learner's word."
    )
    reveal: bool = Field(False, description="Only show the answer.")
    overrule: bool = Field(
        False,
        description="The answer just judged was right. After an almost, send its `text` again.",
    )
    at: float | None = Field(None, description="When it was given, if it is sent late.")


class Reserve(BaseModel):
    cards: list[Reserved]


class CardChange(Body):
    items: list[str] = Field(max_length=200)
    action: Literal["added", "set_aside", "resumed", "reset"]


class StudiedItems(BaseModel):
    items: list[StudiedItem]


class StudySettingsChange(Body):
    new_per_day: int | None = None
    directions: Directions | None = None
    retention: float | None = None
    zone: str | None = None


class NewAnagramDeck(Body):
    title: str
    query: WordQuery
    words: str | None = None


class NewWordCard(Body):
    word: str
    words: str | None = Field(None, description="A stored list's name.")
    game: str | None = Field(None, description="A finished game, whose list is meant.")


def _assigned(
    deck: str, hall: TheHall, caller: Caller, assignment: str | None = None
) -> Sequence[str] | None:
    """A pupil's homework on a deck comes before the rest of it, with no daily limit."""
    return hall.assignments.items_to_learn(caller, deck, assignment)


Assigned = Annotated[Sequence[str] | None, Depends(_assigned)]


@router.get("/me/study")
@allow(Access.KNOWN)
def show_study(hall: TheHall, caller: Caller) -> StudyOverview:
    return hall.study_progress.overview(caller)


@router.patch("/me/study")
@allow(Access.PLAYER)
def change_study_settings(
    body: StudySettingsChange, hall: TheHall, caller: Caller
) -> PlayerSettings:
    return hall.studying.save_settings(caller, body.model_dump(exclude_none=True))


@router.post("/me/words", status_code=201)
@allow(Access.PLAYER)
def add_word_card(body: NewWordCard, hall: TheHall, caller: Caller) -> Listed:
    """Add a word's alphagram to the caller's own deck of words, and to their cards."""
    words = hall.records.words_for(caller, body.game, body.words)
    return hall.word_cards.add_word(caller, body.word, words)


@router.post("/games/{game_id}/cards")
@allow(Access.PLAYER)
def add_missed_cards(game_id: str, hall: TheHall, caller: Caller) -> DeckCounts:
    """Add the words that the caller missed in a finished game to their cards."""
    return hall.study_progress.counts(caller, hall.missed_words.add_cards(caller, game_id))


@router.post("/anagram-decks", status_code=201, dependencies=costly(Work.WORDS))
@allow(Access.PLAYER)
def make_anagram_deck(body: NewAnagramDeck, hall: TheHall, caller: Caller) -> Listed:
    words = hall.shelf.words_named(body.words)
    return hall.word_cards.make_deck(caller, body.title, words, body.query)


@router.get("/study/{deck}")
@allow(Access.KNOWN)
def count_cards(deck: str, hall: TheHall, caller: Caller) -> DeckCounts:
    return hall.study_progress.counts(caller, deck)


@router.get("/study/{deck}/next")
@allow(Access.PLAYER)
def next_card(deck: str, hall: TheHall, caller: Caller, only: Assigned) -> NextCard:
    """The same card until it is answered; null when nothing is due."""
    return NextCard(card=hall.studying.next(caller, deck, only))


@router.get("/study/{deck}/reserve")
@allow(Access.PLAYER)
def reserve_cards(deck: str, hall: TheHall, caller: Caller, only: Assigned) -> Reserve:
    return Reserve(cards=hall.studying.reserve(caller, deck, only))


@router.post("/study/{deck}/answers")
@allow(Access.PLAYER)
def answer_card(
    deck: str,
    body: StudyAnswer,
    hall: TheHall,
    caller: Caller,
    assignment: str | None = None,
    key: Annotated[str | None, Header(alias="Idempotency-Key", max_length=200)] = None,
) -> StudyVerdict:
    """Each card's `id` counts once, whatever device it comes from."""
    verdict = hall.studying.answer(caller, deck, Given(**body.model_dump()), key)
    only = _assigned(deck, hall, caller, assignment)
    return StudyVerdict(**vars(verdict), next=hall.studying.next(caller, deck, only))


@router.get("/study/{deck}/items")
@allow(Access.KNOWN)
def list_studied(deck: str, hall: TheHall, caller: Caller, item: str | None = None) -> StudiedItems:
    """The hardest items and those set aside, or the one whose id is `item`, with their history."""
    return StudiedItems(items=hall.study_progress.items(caller, deck, item))


@router.post("/study/{deck}/items", status_code=204)
@allow(Access.PLAYER)
def change_cards(deck: str, body: CardChange, hall: TheHall, caller: Caller) -> None:
    hall.studying.change(caller, deck, body.items, body.action)

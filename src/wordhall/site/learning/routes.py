"""Studying decks."""

from typing import Annotated, Literal

from fastapi import Header, Request, Response
from pydantic import BaseModel, Field, TypeAdapter

from wordhall.site.common import Body
from wordhall.site.http import Access, Caller, Router, TheSite, Work
from wordhall.site.http.callers import VISITOR, known, site_of
from wordhall.site.learning import actions, views
from wordhall.site.learning.answering import Answering, Given, take_answer
from wordhall.site.learning.counts import DeckCounts
from wordhall.site.learning.views import StudyVerdict
from wordhall.site.vocabulary.lists.source import words_named
from wordhall.site.vocabulary.views import Listed
from wordhall.study.cards import Directions
from wordhall.study.questions import Question
from wordhall.words.finding import WordQuery

router = Router("study")

LONGEST_KEY = 200
_VERDICT = TypeAdapter(StudyVerdict)


class NextCard(BaseModel):
    card: Question | None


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
    cards: list[views.Reserved]


class CardChange(Body):
    items: list[str] = Field(max_length=200)
    action: Literal["added", "set_aside", "resumed", "reset"]


class StudiedItems(BaseModel):
    items: list[views.StudiedItem]


class StudySettingsChange(Body):
    new_per_day: int | None = None
    directions: Directions | None = None
    retention: float | None = None
    zone: str | None = None


class NewAnagramDeck(Body):
    title: str
    query: WordQuery
    words: str | None = None


@router.get("/me/study", Access.KNOWN)
def show_study(site: TheSite, caller: Caller) -> views.StudyOverview:
    return site.run(views.overview, caller)


@router.patch("/me/study", Access.PLAYER)
def change_study_settings(
    body: StudySettingsChange, site: TheSite, caller: Caller
) -> views.PlayerSettings:
    return site.run(actions.change_settings, caller, body.model_dump(exclude_none=True))


@router.post("/anagram-decks", Access.PLAYER, 201, work=Work.WORDS)
def make_anagram_deck(body: NewAnagramDeck, site: TheSite, caller: Caller) -> Listed:
    words = site.run(words_named, body.words)
    return site.run(actions.make_anagram_deck, caller, body.title, words, body.query)


@router.get("/study/{deck}", Access.KNOWN)
def count_cards(deck: str, site: TheSite, caller: Caller) -> DeckCounts:
    return site.run(views.deck_counts, caller, deck)


@router.get("/study/{deck}/next", Access.PLAYER)
def next_card(deck: str, site: TheSite, caller: Caller, assignment: str | None = None) -> NextCard:
    """The same card until it is answered; null when nothing is due."""
    return NextCard(card=site.run(views.next_card, caller, deck, assignment))


@router.get("/study/{deck}/reserve", Access.PLAYER)
def reserve_cards(
    deck: str, site: TheSite, caller: Caller, assignment: str | None = None
) -> Reserve:
    return Reserve(cards=site.run(views.reserve, caller, deck, assignment))


@router.post(
    "/study/{deck}/answers", Access.PLAYER, is_live=True, gathers=True, response_model=StudyVerdict
)
async def answer_card(
    deck: str,
    body: StudyAnswer,
    request: Request,
    key: Annotated[str | None, Header(alias="Idempotency-Key", max_length=LONGEST_KEY)] = None,
    assignment: str | None = None,
) -> Response:
    """Each card's `id` counts once, whatever device it comes from."""
    # It has no dependencies, so that `FastPath` can call it too.
    asked = Answering(known(request.scope[VISITOR]), deck, Given(**vars(body)), key, assignment)
    verdict = await take_answer(site_of(request), asked)
    return Response(_VERDICT.dump_json(verdict), media_type="application/json")


@router.get("/study/{deck}/items", Access.KNOWN)
def list_studied(deck: str, site: TheSite, caller: Caller, item: str | None = None) -> StudiedItems:
    """The hardest items and those set aside, or the one whose id is `item`, with their history."""
    return StudiedItems(items=site.run(views.studied_items, caller, deck, item))


@router.post("/study/{deck}/items", Access.PLAYER, 204)
def change_cards(deck: str, body: CardChange, site: TheSite, caller: Caller) -> None:
    site.run(actions.change_cards, caller, deck, body.items, body.action)

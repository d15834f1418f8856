"""Finding words, looking one up, and judging a play."""

from itertools import chain
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Response
from pydantic import BaseModel, Field

from wordhall.hall.limits.limits import Work
from wordhall.web.access import Access, allow
from wordhall.web.callers import TheHall, Visitor
from wordhall.web.files import download, gives
from wordhall.web.limits import costly
from wordhall.web.schemas import Body
from wordhall.words.files.csv_text import as_csv
from wordhall.words.finding import WordQuery, words_of_play
from wordhall.words.word_facts import HookedWord, WordFacts, facts_of, hooked
from wordhall.words.word_list import WordList

router = APIRouter(tags=["words"], dependencies=costly(Work.WORDS))

_MOST_SHOWN = 500


def _chosen(
    hall: TheHall, visitor: Visitor, words: str | None = None, game: str | None = None
) -> WordList:
    return hall.records.words_for(visitor, game, words)


Words = Annotated[WordList, Depends(_chosen)]
Asked = Annotated[WordQuery, Depends()]


class FoundWords(BaseModel):
    """`words` are the first 500 of all the `count`."""

    language: str
    count: int
    words: list[HookedWord]


class JudgedPlay(Body):
    play: str = Field(description="All the words of one play, between spaces or commas.")
    words: str | None = Field(None, description="A stored list's name.")


class Ruling(BaseModel):
    """`list` is the title of the list, or null for the site's own."""

    valid: bool
    list: str | None


@router.get("/words")
@allow(Access.ANYONE)
def find_words(words: Words, asked: Asked) -> FoundWords:
    found = words.find(**vars(asked))
    shown = [hooked(words, each) for each in found[:_MOST_SHOWN]]
    return FoundWords(language=words.tiles.language, count=len(found), words=shown)


@router.get("/words.csv", **gives("text/csv"))
@allow(Access.ANYONE)
def export_found_words(words: Words, asked: Asked) -> Response:
    """All that a search finds."""
    rows = chain([("word",)], zip(words.find(**vars(asked))))
    return download("words.csv", "text/csv", as_csv(rows))


@router.get("/words/{word}")
@allow(Access.ANYONE)
def show_word(word: Annotated[str, Path(max_length=64)], words: Words) -> WordFacts:
    return facts_of(words, word)


@router.post("/judge")
@allow(Access.ANYONE)
def judge_play(body: JudgedPlay, hall: TheHall) -> Ruling:
    """One verdict, which does not say which word failed."""
    words, title = hall.shelf.words_named(body.words), hall.shelf.game_settings(body.words).title
    return Ruling(valid=all(word in words for word in words_of_play(body.play)), list=title)

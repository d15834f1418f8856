"""A player's answer to a question, and whether it is right."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from wordhall.errors import IllegalMove
from wordhall.games.context import Instant
from wordhall.games.protocols import Mark
from wordhall.games.quiz.dealing import QuizDeal
from wordhall.messages import Message
from wordhall.study.judging import judge_side
from wordhall.words.decks.deck import Phrase

Verdict = Literal["right", "almost", "wrong"]

_LONGEST_ANSWER = 200


@dataclass(frozen=True)
class Answer:
    """`question` counts from 1, and `choice` from 0. A typed question takes `text`."""

    question: int
    choice: int | None = None
    text: str | None = None
    type: Literal["answer"] = "answer"


class NotOpen(IllegalMove):
    code = "too_late"

    def __init__(self) -> None:
        super().__init__("That question is not open.")


def choice_in(answer: Answer, options: Sequence[Phrase]) -> int:
    """It may be given by its text."""
    texts, choice = [each.text for each in options], answer.choice
    if choice is None and answer.text in texts:
        return texts.index(answer.text)
    if choice is None or not 0 <= choice < len(texts):
        raise IllegalMove("Choose from 0 to {most}.", code="bad_move", most=len(texts) - 1)
    return choice


def text_in(answer: Answer) -> str:
    if answer.text is None:
        raise IllegalMove("This question is answered with text.", code="bad_move")
    return answer.text[:_LONGEST_ANSWER]


def verdict_on(text: str, deal: QuizDeal, place: int) -> Verdict:
    judged = judge_side(text, deal.asked[place].item, deal.side(place), deal.lookalikes)
    return "right" if judged == "another" else judged


def mark_for(
    deal: QuizDeal, place: int, verdict: Verdict, said: str, is_typed: bool, at: Instant | None
) -> Mark:
    (prompt, answer), side = deal.sides(place), deal.side(place) if is_typed else None
    given = verdict == "right", said, verdict == "almost"
    return Mark(deal.asked[place].item.id, *given, prompt.text, answer.text, side, at)


def score_in_words(right: int, asked: int) -> Message:
    return Message("{right} of {asked} right", code="answers_right", right=right, asked=asked)


def random_answer(number: int, choices: int, sides: Sequence[Phrase], chance: Random) -> Answer:
    if choices:
        return Answer(number, chance.randrange(choices))
    return Answer(number, text=chance.choice(sides).text)

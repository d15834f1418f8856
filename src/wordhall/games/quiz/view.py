"""What a round and a race both show."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from wordhall.games.context import Instant
from wordhall.games.interface import Seat
from wordhall.games.quiz.dealing import QuizDeal
from wordhall.games.quiz.room import HOST, Room
from wordhall.messages import MessageData
from wordhall.study.questions import Dictation, dictation_of
from wordhall.words.decks.deck import Item, Phrase
from wordhall.words.decks.history import Direction
from wordhall.words.decks.titles import title_message

_HARDEST = 10


@dataclass(frozen=True)
class RoundQuestion:
    """`asked` and `options` are `prompt` and `choices` with their readings and media.

    Once it has closed: `right` is the right choice's index, `tally` counts each choice,
    `got_it` the right answers and `almost` the slips. Of one that `is_dictated`, whoever says it
    has the `dictation`.
    """

    number: int
    prompt: str
    choices: tuple[str, ...]
    open: bool
    asked: Phrase
    options: tuple[Phrase, ...]
    language: str
    deadline: Instant | None = None
    right: int | None = None
    item: Item | None = None
    answer: Phrase | None = None
    tally: tuple[int, ...] = ()
    got_it: int | None = None
    almost: int | None = None
    is_dictated: bool = False
    dictation: Dictation | None = None


@dataclass(frozen=True, kw_only=True)
class RoomView:
    """Only the host has `pin`, `removed` and, at the end, `hardest`.

    `deck` and `part` would lead to the answers, so only a host who does not play has them.
    """

    deck: str | None
    part: str | None
    title: str
    title_message: MessageData | None
    direction: Direction
    locked: bool
    players: int
    is_host: bool
    pin: str | None
    removed: tuple[Seat, ...]
    hardest: tuple[Item, ...] = ()


def room_fields(room: Room, deal: QuizDeal, is_host: bool) -> dict[str, Any]:
    is_in_front = is_host and not room.plays(HOST)
    return {
        "deck": deal.options.deck if is_in_front else None,
        "part": deal.options.part if is_in_front else None,
        "title": deal.title,
        "title_message": title_message(deal.title),
        "direction": deal.options.direction,
        "locked": room.is_locked,
        "players": room.players,
        "is_host": is_host,
        "pin": deal.pin if is_in_front and not room.is_over else None,
        "removed": tuple(sorted(room.removed)) if is_host else (),
    }


def open_question(
    deal: QuizDeal,
    place: int,
    number: int,
    options: tuple[Phrase, ...],
    is_said: bool,
    deadline: Instant | None = None,
) -> RoundQuestion:
    asked, (prompt, answer) = deal.asked[place], deal.sides(place)
    shown = prompt.text, tuple(it.text for it in options), True, prompt, options, answer.language
    said = dictation_of(asked.item) if asked.clue and is_said else None
    return RoundQuestion(number, *shown, deadline, is_dictated=bool(asked.clue), dictation=said)


def hardest_of(deal: QuizDeal, misses: Counter[int]) -> tuple[Item, ...]:
    """`misses` are by the question's place in the deal."""
    return tuple(deal.asked[place].item for place, _ in (+misses).most_common(_HARDEST))

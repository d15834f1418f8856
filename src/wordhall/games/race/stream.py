"""One player's stream of questions."""

from dataclasses import dataclass
from random import Random

from wordhall.games.context import Instant
from wordhall.games.quiz.answers import Verdict
from wordhall.games.race.dealing import RaceDeal
from wordhall.words.decks.deck import Phrase

# A word comes back after this many others.
_GAP = 3


@dataclass(frozen=True)
class Turn:
    """A question by its `place` in the deal. Its choices are rotated by `shift`.

    One that `is_last_try` has just been missed, and rests until all have been asked if it is again.
    """

    place: int
    is_typed: bool = False
    shift: int = 0
    is_last_try: bool = False

    def options(self, deal: RaceDeal) -> tuple[Phrase, ...]:
        options = () if self.is_typed else deal.asked[self.place].options
        return options[self.shift :] + options[: self.shift]


@dataclass(frozen=True)
class Given:
    turn: Turn
    text: str
    verdict: Verdict
    steps: int
    at: Instant

    @property
    def is_right(self) -> bool:
        return self.verdict == "right"


@dataclass(frozen=True)
class Runner:
    """`met` has the words of this pass through the deal, and `known` those that were ever right."""

    turn: Turn
    team: int | None = None
    answers: tuple[Given, ...] = ()
    met: frozenset[int] = frozenset()
    known: frozenset[int] = frozenset()
    right: int = 0
    streak: int = 0
    paused_until: Instant | None = None

    @property
    def number(self) -> int:
        return len(self.answers) + 1

    def after(self, given: Given, turn: Turn, paused_until: Instant | None, words: int) -> "Runner":
        place, is_right = given.turn.place, given.is_right
        met = self.met | {place}
        return Runner(
            turn,
            self.team,
            (*self.answers, given),
            met if len(met) < words else frozenset(),
            self.known | {place} if is_right else self.known,
            self.right + is_right,
            self.streak + 1 if is_right else 0,
            paused_until,
        )


def first_turn(deal: RaceDeal, seat: int) -> Turn:
    """Neighbours begin with different words."""
    place = seat % len(deal.asked)
    return Turn(place, is_typed=not deal.asked[place].options)


def next_turn(deal: RaceDeal, runner: Runner, given: Given, chance: Random) -> Turn:
    """What follows an answer: a word that is due to come back, or else one not yet met."""
    gap = min(_GAP, len(deal.asked) - 1)
    latest = (*runner.answers[-_GAP:], given)[-gap - 1 :]
    if len(latest) > gap and _comes_back(deal, due := latest[0]):
        place, is_last_try, is_known = due.turn.place, not due.is_right, due.is_right
    else:
        just_asked = {each.turn.place for each in latest[len(latest) > gap :]}
        free = [at for at in range(len(deal.asked)) if at not in just_asked]
        place = chance.choice([at for at in free if at not in runner.met] or free)
        is_last_try = is_known = False
    choices = len(deal.asked[place].options)
    if not choices or (place in deal.typeable and (is_known or place in runner.known)):
        return Turn(place, is_typed=True, is_last_try=is_last_try)
    return Turn(place, shift=chance.randrange(choices), is_last_try=is_last_try)


def _comes_back(deal: RaceDeal, given: Given) -> bool:
    if given.is_right:
        return not given.turn.is_typed and given.turn.place in deal.typeable
    return not given.turn.is_last_try

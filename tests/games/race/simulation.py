"""Whole races between simulated pupils, by the real rules."""

import heapq
from dataclasses import dataclass
from random import Random

from tests.support import FakeClock, table
from wordhall.games.quiz.answers import Answer
from wordhall.games.race.dealing import RaceOptions
from wordhall.games.race.rules import RaceRules, Start


@dataclass(frozen=True)
class Pupils:
    """Each `knows` a share of the words, guesses the rest, and `learns` a share of those shown.

    The `forgetful` know any word that share of the time. `pace` scales the time that they take.
    """

    knows: float
    learns: float = 0
    forgetful: bool = False
    pace: float = 1


def first_team_wins(teams, size, minutes, seed):
    clock, chance = FakeClock(), Random(f"pupils {seed}")
    options = RaceOptions(minutes=minutes, teams=len(teams))
    played = table(RaceRules(), options, seed=seed, clock=clock)
    for _ in range(size * len(teams)):
        played.join()
    played.play(Start())
    words, seats = range(len(played.deal.asked)), range(1, played.state.seats)
    pupils = {seat: teams[played.state.runners[seat].team] for seat in seats}
    known = {it: {*chance.sample(words, round(pupils[it].knows * len(words)))} for it in seats}
    waiting = [(clock.now + pupils[seat].pace * _seconds(False, chance), seat) for seat in seats]
    heapq.heapify(waiting)
    while True:
        clock.now, seat = heapq.heappop(waiting)
        played.keep_time()
        if played.over:
            return played.state.has_won(0)
        pupil, place = pupils[seat], played.state.runners[seat].turn.place
        knows = chance.random() < pupil.knows if pupil.forgetful else place in known[seat]
        played.play(answer_of(played, seat, knows, chance), seat)
        if chance.random() < pupil.learns:
            known[seat].add(place)
        runner = played.state.runners[seat]
        thinking = pupil.pace * _seconds(runner.turn.is_typed, chance)
        heapq.heappush(waiting, ((runner.paused_until or clock.now) + thinking, seat))


def answer_of(played, seat, knows, chance=None):
    """One who does not know guesses if they have a `chance`, and is wrong if not."""
    runner = played.state.runners[seat]
    right = played.deal.sides(runner.turn.place)[1].text
    choices = [each.text for each in runner.turn.options(played.deal)]
    if knows or not choices:
        return Answer(runner.number, text=right if knows else "")
    wrong = next(each for each in choices if each != right)
    return Answer(runner.number, text=chance.choice(choices) if chance else wrong)


def _seconds(is_typed, chance):
    return chance.uniform(4, 8) if is_typed else chance.uniform(2, 4)

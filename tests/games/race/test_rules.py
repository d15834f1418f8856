from random import Random

import pytest

from tests.games.race.simulation import Pupils, answer_of, first_team_wins
from tests.support import FakeClock, table
from tests.words.decks.samples import read
from wordhall import BadInput, IllegalMove
from wordhall.games.context import OneDeckStore
from wordhall.games.interface import Onlooker, Resumed
from wordhall.games.local_game import LocalGame
from wordhall.games.quiz.answers import Answer
from wordhall.games.quiz.room import IDLE_SECONDS, End, Readmit, Remove
from wordhall.games.race.dealing import RaceOptions
from wordhall.games.race.luck import LEGS, draw_cards
from wordhall.games.race.rules import PAUSE_SECONDS, RaceRules, Start


class Race:
    def __init__(self, players=2, deck=None, **options):
        self.clock, options = FakeClock(), RaceOptions(**options)
        if deck:
            self.played = LocalGame(RaceRules(), options, OneDeckStore(deck), Random(0), self.clock)
        else:
            self.played = table(RaceRules(), options, clock=self.clock)
        self.view = self.played.view
        for _ in range(players):
            self.played.join()
        self.played.play(Start())

    def answer(self, seat, rightly=True):
        """Returns the question, once any pause is over."""
        self.clock.now = max(self.clock.now, self.view(seat).you.paused_until or 0)
        question = self.view(seat).question
        self.played.play(answer_of(self.played, seat, rightly), seat)
        return question

    def refusal(self, move, seat):
        with pytest.raises(IllegalMove) as caught:
            self.played.play(move, seat)
        return caught.value.code

    def team_of(self, seat):
        return self.view().teams[self.view(seat).you.team]


def test_a_missed_word_is_shown_costs_a_pause_and_comes_back():
    race = Race()
    missed = race.answer(1, rightly=False)
    you = race.view(1).you
    assert (you.answer.asked, you.answer.right) == (missed.asked, False)
    assert you.answer.answer.text in {*missed.choices} - {you.answer.text}
    assert race.refusal(answer_of(race.played, 1, True), 1) == "paused"
    assert (you.paused_until, race.team_of(1).distance) == (race.clock.now + PAUSE_SECONDS, 0)
    later = [race.answer(1) for _ in range(4)]
    assert [it.prompt == missed.prompt for it in later] == [False, False, False, True]
    assert sorted(later[-1].choices) == sorted(missed.choices)


def test_a_word_that_was_chosen_comes_back_to_be_typed_and_all_come_before_any_again():
    race = Race()
    asked = [race.answer(1) for _ in range(64)]
    assert [it.prompt for it in asked[4:8]] == [it.prompt for it in asked[:4]]
    assert [bool(it.choices) for it in asked[:9]] == [True] * 4 + [False] * 4 + [True]
    chosen = [it.prompt for it in asked if it.choices]
    assert len(chosen) == len({*chosen}) == len(race.played.deal.asked) == 30
    assert race.team_of(1).distance == 30 * 10 + 34 * 20


def test_one_who_misses_everything_still_meets_new_words():
    race = Race()
    assert len({race.answer(1, rightly=False).prompt for _ in range(24)}) == 12


def test_each_player_has_their_own_questions_and_nobody_else_sees_them():
    race = Race()
    assert race.view(1).question.prompt != race.view(2).question.prompt
    race.answer(1)
    assert [race.view(seat).question.number for seat in (1, 2)] == [2, 1]
    assert race.view().question is race.view(Onlooker.SPECTATOR).question is None
    assert race.refusal(Answer(1, 0), 1) == race.refusal(Answer(2, 0), 2) == "too_late"
    assert race.refusal(Start(), 1) == race.refusal(Answer(1, 0), 0) == "not_your_turn"


@pytest.mark.parametrize(
    ("players", "teams", "sizes"),
    [(5, None, [3, 2]), (12, None, [4] * 3), (30, None, [8, 8, 7, 7]), (7, 6, [2, 1, 1, 1, 1, 1])],
)
def test_teams_are_even_and_a_latecomer_joins_the_smallest(players, teams, sizes):
    race = Race(players, teams=teams)
    assert [team.players for team in race.view().teams] == sizes
    race.played.join()
    assert race.view(players + 1).you.team == sizes.index(min(sizes))
    assert race.answer(players + 1).number == 1


def test_a_team_s_pace_is_its_members_mean():
    race = Race(3)
    for seat in (1, 2, 3):
        race.answer(seat)
    assert [(it.players, it.distance) for it in race.view().teams] == [(2, 10), (1, 10)]


def test_a_removed_player_no_longer_slows_their_team_and_can_come_back():
    race = Race(4)
    mate = next(seat for seat in (2, 3, 4) if race.view(seat).you.team == race.view(1).you.team)
    race.answer(mate)
    race.played.play(Remove(mate))
    assert race.refusal(Answer(2, 0), mate) == "not_your_turn"
    race.answer(1)
    assert (race.team_of(1).players, race.team_of(1).distance) == (1, 5 + 10)
    race.played.play(Readmit(mate))
    assert (race.answer(mate).number, race.team_of(1).distance) == (2, 20)


def test_cards_are_drawn_by_the_clock_which_an_outage_stops():
    race = Race(minutes=8)
    played, start = race.played, race.clock.now
    race.answer(1)
    race.clock.now += 1000
    played.state = played.game.fold(
        played.state, played.game.tick(played.state, Resumed(start), played.context())
    )
    for draws in range(LEGS):
        played.keep_time()
        assert (race.view().draws, played.over) == (draws, False)
        race.clock.now += 60
    assert race.team_of(1).card is not None
    assert (race.team_of(2).card, race.team_of(2).distance) == (None, 0)
    assert race.refusal(answer_of(played, 1, True), 1) == "too_late"
    played.keep_time()
    results = played.game.status(played.state).results
    assert [(it.outcome, it.summary) for it in results[1:]] == [
        ("won", "1 of 1 answers right"),
        ("finished", "0 of 0 answers right"),
    ]


def test_each_card_does_what_it_says():
    outcomes = {}
    for seed in range(60):
        cards, after = draw_cards([100, 60, 20], [False, False, True], Random(seed))
        outcomes[cards[2]] = after
    unmoved = dict.fromkeys(("blank", "double", "triple"), (100, 60, 20))
    assert outcomes == unmoved | {"tow": (100, 60, 60), "trick": (90, 60, 30)}


def test_the_end_names_the_winners_alone_and_gives_each_their_missed_words():
    race = Race(4)
    race.answer(1)
    missed = race.answer(1, rightly=False)
    race.played.play(End())
    won, lost = sorted(race.view().teams, key=lambda team: not team.has_won)
    assert (1 in won.members, len(won.members), lost.members) == (True, 2, ())
    assert [team.members for team in race.view(1).teams] == [(), ()]
    assert [item.cue.text for item in race.view(1).you.missed] == [missed.prompt]
    assert race.view().hardest == race.view(1).you.missed


def test_a_lobby_that_is_left_open_ends():
    clock = FakeClock()
    played = table(RaceRules(), RaceOptions(), clock=clock)
    played.join()
    assert [team.players for team in played.view(1).teams] == [0, 0]
    clock.now += IDLE_SECONDS
    played.keep_time()
    assert played.game.status(played.state).results[1].outcome == "finished"


@pytest.mark.parametrize(
    "text", ["gato,cat\nperro,dog", "gato,cat\nperro,dog\npez,fish", "their\nreceive"]
)
def test_a_race_of_very_few_words_goes_on(text):
    race = Race(deck=read(text).deck)
    asked = [race.answer(1, rightly=number % 3 > 0) for number in range(12)]
    said = [it.dictation.word.text if it.dictation else it.prompt for it in asked]
    assert {*said} == {line.split(",")[0] for line in text.splitlines()}


def test_a_sentence_is_never_typed():
    long = "I would like a double room for two nights, please"
    race = Race(deck=read(f'Spanish,English\nuna habitación,"{long}"\ngato,cat').deck)
    asked = [race.answer(1) for _ in range(8)]
    assert {it.prompt for it in asked if not it.choices} == {"gato"}


@pytest.mark.parametrize("options", [{"minutes": 0}, {"minutes": 31}, {"teams": 1}, {"teams": 7}])
def test_options_have_limits(options):
    with pytest.raises(BadInput, match="Choose"):
        Race(**options)


def test_a_team_that_knows_less_wins_one_race_of_five_to_ten():
    teams = Pupils(0.6), Pupils(0.8)
    assert 20 <= sum(first_team_wins(teams, 4, 3, seed) for seed in range(200)) <= 40


def test_guessing_fast_loses_to_knowing():
    teams = Pupils(0, pace=0.1), Pupils(0.6)
    assert sum(first_team_wins(teams, 3, 3, seed) for seed in range(40)) <= 2

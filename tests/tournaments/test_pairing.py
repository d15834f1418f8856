from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from tests.full import count
from wordhall.tournaments.matching import Meetings
from wordhall.tournaments.pairings import BYE, Pairing
from wordhall.tournaments.rounds import displaced_by, pair_displaced, pair_round
from wordhall.tournaments.standings import standings_of

SYSTEMS = ["round_robin", "swiss", "king_of_the_hill"]


def field(size):
    return [f"p{number}" for number in range(size)]


def played(pairings, chance):
    scores = (tuple(chance.randrange(300, 460, 10) for _ in "ab") for _ in pairings)
    return [it if it.is_bye else replace(it, scores=next(scores)) for it in pairings]


def rounds_of(system, players, rounds, chance, absence=0.0, cycles=1):
    """Yields who was there, the earlier pairings, and the new ones."""
    earlier = []
    for number in range(1, rounds + 1):
        there = [it for it in players if chance.random() >= absence]
        new = pair_round(system, number, there, earlier, cycles)
        yield there, earlier, new
        earlier = earlier + played(new, chance)


def fewest_repeats(players, met):
    """By trying every way."""

    @cache
    def among(left):
        ways = (
            bool(met[left[0], it]) + among(tuple(each for each in left[1:] if each != it))
            for it in left[1:]
        )
        return min(ways, default=0)

    return among(tuple(players))


@pytest.mark.parametrize("system", SYSTEMS)
def test_with_comings_and_goings_nobody_is_paired_twice_and_the_lowest_has_the_bye(system):
    chance = Random(1)
    sizes = [*range(2, 16), *chance.sample(range(16, 200), count(1, 30)), 200]
    for size in sizes:
        rounds = 9 if size < 16 else count(2, 9)
        for there, earlier, new in rounds_of(system, field(size), rounds, chance, absence=0.15):
            seated = [player for it in new for player in it.players]
            assert len(seated) == len({*seated})
            assert {*seated} <= {*there}
            if system != "round_robin" and len(there) > 1:
                assert len(seated) == len(there)
            if system == "round_robin" or (system == "swiss" and size > 40):
                assert not any(Meetings(earlier)[it.players] for it in new if not it.is_bye)
            had = Counter(it.first for it in earlier if it.is_bye)
            ranked = [it.player for it in standings_of(there, earlier)]
            least = min(map(had.__getitem__, there), default=0)
            fewest = [player for player in ranked if had[player] == least]
            assert [it.first for it in new if it.is_bye] in ([], fewest[-1:])


def test_swiss_has_no_repeat_that_could_be_avoided():
    chance, forced = Random(2), 0
    for size in [*range(2, 13)] * count(1, 20):
        for _, earlier, new in rounds_of("swiss", field(size), size + 1, chance, absence=0.1):
            met, games = Meetings(earlier), [it.players for it in new if not it.is_bye]
            repeats = sum(bool(met[pair]) for pair in games)
            assert repeats == fewest_repeats([it for pair in games for it in pair], met)
            forced += repeats
    assert forced


def test_swiss_looks_far_down_the_table_to_avoid_a_repeat():
    players = field(30)
    earlier = [Pairing(1, "p0", it) for it in players[1:-1]]
    assert {*pair_round("swiss", 2, players, earlier)[0].players} == {"p0", "p29"}


def test_neighbours_meet_and_only_king_of_the_hill_repeats():
    first = [Pairing(1, "a", "b", (401, 400)), Pairing(1, "c", "d", (500, 300))]
    second = [Pairing(2, "c", "a", (401, 400)), Pairing(2, "b", "d", (400, 399))]
    tables = [{*it.players} for it in pair_round("swiss", 2, [*"abcd"], first)]
    assert tables == [{"c", "a"}, {"b", "d"}]
    swiss, king = (pair_round(it, 3, [*"abcd"], first + second) for it in SYSTEMS[1:])
    assert [{*it.players} for it in swiss] == [{"c", "b"}, {"a", "d"}]
    assert [it.players for it in king] == [("a", "c"), ("d", "b")]


@pytest.mark.parametrize("cycles", [1, 2])
def test_a_steady_round_robin_wastes_no_round_and_shares_out_firsts_and_byes(cycles):
    for size in range(2, count(17, 60)):
        players, rounds = field(size), cycles * (size - 1 + size % 2)
        *_, (_, all_, more) = rounds_of("round_robin", players, rounds + 1, Random(size), 0, cycles)
        assert more == []
        assert {Meetings(all_)[pair] for pair in combinations(players, 2)} == {cycles}
        for each in standings_of(players, all_):
            assert abs(each.firsts - each.seconds) <= cycles % 2
            assert each.byes == cycles * (size % 2)


def test_a_round_robin_catches_up_with_those_who_missed_rounds():
    for size in range(3, 13):
        players, chance = field(size), Random(size)
        *_, (_, earlier, _) = rounds_of("round_robin", players, size // 2 + 1, chance, absence=0.2)
        for number in range(size, 3 * size):
            earlier += played(pair_round("round_robin", number, players, earlier), chance)
        assert {Meetings(earlier)[pair] for pair in combinations(players, 2)} == {1}
        assert pair_round("round_robin", 3 * size, players, earlier) == []


@pytest.mark.parametrize("system", SYSTEMS[1:])
def test_whoever_is_owed_a_first_has_it(system):
    for there, earlier, new in rounds_of(system, field(15), 12, Random(3), absence=0.1):
        had = {it.player: it.firsts - it.seconds for it in standings_of(there, earlier)}
        assert all(had[it.first] <= had[it.second] for it in new if not it.is_bye)


def test_standings_go_by_wins_and_then_spread():
    pairings = [
        Pairing(1, "a", "b", (400, 400)),
        Pairing(1, "c", None, BYE),
        Pairing(1, "d", "e", (50, 0), forfeit=True),
        Pairing(2, "b", "c", (300, 310)),
        Pairing(2, "a", "d"),
        Pairing(2, "e", None, (0, 0)),
    ]
    table = standings_of([*"abcdefg"], pairings)
    assert [(it.rank, it.player, it.wins, it.losses, it.spread) for it in table] == [
        (1, "c", 2, 0, 60),
        (2, "d", 1, 0, 50),
        (3, "a", 0.5, 0.5, 0),
        (4, "b", 0.5, 1.5, -10),
        (5, "f", 0, 0, 0),
        (5, "g", 0, 0, 0),
        (7, "e", 0, 1, -50),
    ]


def test_any_change_of_a_pairing_leaves_everyone_else_seated_once():
    chance = Random(4)
    for size in range(2, 10):
        current = pair_round("swiss", 1, field(size), [])
        for _ in range(20):
            moved = chance.sample(field(size + 1), chance.randint(1, 2))
            before = {player for it in current for player in it.players}
            gone = displaced_by(current, moved)
            freed = [player for it in gone for player in it.players if player not in moved]
            current = [it for it in current if it not in gone] + pair_displaced(1, freed, [])
            current.append(Pairing(1, *moved) if moved[1:] else Pairing(1, moved[0], None, BYE))
            seated = Counter(player for it in current for player in it.players)
            assert seated == Counter(before | {*moved})

"""Pairing a round, changing it, and taking it back."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from wordhall.errors import BadInput
from wordhall.refusals import Conflict, NotFound
from wordhall.site.clubs import access
from wordhall.site.clubs.actions.games import deal_games, hold_players_of, with_games
from wordhall.site.clubs.club import Tournament
from wordhall.site.clubs.queries.tournaments import PairingRow
from wordhall.site.clubs.results import keep_pairings
from wordhall.site.common import Body, Player, Tx
from wordhall.site.play import logs
from wordhall.site.play.position import Position
from wordhall.site.play.queries.games import lock_games, remove_games
from wordhall.tournaments.pairings import BYE, MOST_ROUNDS, NO_POINTS, Pairing
from wordhall.tournaments.rounds import byes_count, displaced_by, pair_displaced, pair_round


class NewRound(Body):
    """With its `number`, a request that is repeated pairs no second round.

    Pairing by the standings waits for every result, unless it is to go ahead `anyway`.
    """

    number: int | None = None
    anyway: bool = False


class Seating(Body):
    """`first` meets `second`. With no second they have a bye, or else `sit_out` the round."""

    first: str
    second: str | None = None
    sit_out: bool = False


def add_round(tx: Tx, by: Player, tournament_id: str, new: NewRound) -> list[PairingRow]:
    access.check_open(tournament := access.directed_tournament(tx, by, tournament_id, lock=False))
    row, number = tournament.row, tournament.rounds + 1
    if new.number is not None and new.number != number:
        raise Conflict("The next round to pair is round {round}.", code="wrong_round", round=number)
    if number > MOST_ROUNDS:
        raise Conflict("A tournament has at most {most} rounds.", most=MOST_ROUNDS)
    missing = sum(each.scores is None for each in tournament.pairings)
    if missing and not (new.anyway or row.system == "round_robin"):
        raise Conflict("Results still to come: {count}.", code="results_missing", count=missing)
    paired, voided, is_ready = [], [], False
    for division in tournament.divisions:
        there = [
            it for it in tournament.seeds_in(division) if tournament.status_of(it) == "playing"
        ]
        earlier = tournament.pairings_in(division)
        paired += (new_pairings := pair_round(row.system, number, there, earlier, row.cycles))
        if new_pairings and not byes_count(row.system, there, earlier):
            # One that a director has given stands.
            byes = (it for it in earlier if it.is_bye and it.scores == BYE and not it.entered_by)
            voided += [replace(each, scores=NO_POINTS) for each in byes]
        is_ready |= len(there) > 1
    if not is_ready:
        raise Conflict("A round needs two players in one division.", code="too_few_players")
    if not paired:
        raise Conflict("All who are playing have met.", code="all_have_met")
    rows = _replace(tx, tournament, number, [], paired)
    keep_pairings(tx, tournament, voided)
    return rows


def seat_players(tx: Tx, by: Player, tournament_id: str, number: int, seating: Seating) -> None:
    """Those who lose their opponents by it meet each other, and one left over has a bye."""
    access.check_open(tournament := access.directed_tournament(tx, by, tournament_id, lock=False))
    wanted = Pairing(number, seating.first, seating.second, None if seating.second else BYE)
    entrants = [tournament.entrants.get(each) for each in wanted.players]
    divisions = {each.division if each else None for each in entrants}
    if len(divisions) > 1 or None in divisions or seating.first == seating.second:
        raise BadInput("Choose two of the tournament's players, from one division.")
    division = tournament.pairings_in(tournament.entrants[seating.first].division)
    current = [each for each in _round(tournament, number) if each in division]
    gone = displaced_by(current, wanted.players)
    freed = [player for it in gone for player in it.players if player not in wanted.players]
    new = pair_displaced(number, freed, [each for each in division if each not in gone])
    is_seated = seating.second or not seating.sit_out
    _replace(tx, tournament, number, gone, [wanted, *new] if is_seated else new)


def remove_round(tx: Tx, by: Player, tournament_id: str, number: int) -> None:
    tournament = access.directed_tournament(tx, by, tournament_id, lock=False)
    gone = _round(tournament, number)
    if number != tournament.rounds:
        raise Conflict("Only the latest round can be taken back.")
    _replace(tx, tournament, number, gone, [])


def _round(tournament: Tournament, number: int) -> list[PairingRow]:
    if not 0 < number <= tournament.rounds:
        raise NotFound("There is no such round.")
    return [each for each in tournament.pairings if each.round == number]


def _replace(
    tx: Tx, tournament: Tournament, number: int, gone: Sequence[PairingRow], new: Sequence[Pairing]
) -> list[PairingRow]:
    """Some of a round's pairings by others, which take the lowest boards that are free."""
    taken = {it.board for it in tournament.pairings if it.round == number and it not in gone}
    boards = (each for each in count(1) if each not in taken)
    rows = [PairingRow(**vars(it), board=None if it.is_bye else next(boards)) for it in new]
    deals = deal_games(tx, tournament, rows if tournament.row.on_site else [])
    hold_players_of(tx, tournament, rows if deals else ())
    _call_off(tx, tournament, gone)
    access.lock_unchanged(tx, tournament)
    rows = with_games(tx, tournament, rows, deals)
    keep_pairings(tx, tournament, rows, [each.id for each in gone])
    return rows


def _call_off(tx: Tx, tournament: Tournament, pairings: Sequence[PairingRow]) -> None:
    """Their games on the site go, but nothing that has been played is lost this way."""
    ids = [each.game_id for each in pairings if each.game_id]
    numbers = [it.row.number for it in logs.latest_all(tx, ids) if isinstance(it, Position)]
    lock_games(tx, numbers)
    games = (it for it in logs.latest_all(tx, ids) if isinstance(it, Position))
    begun = {it.id for it in games if it.version and not logs.has_only_seated_since(tx, it, 0)}
    for each in pairings:
        if each.has_result or each.game_id in begun:
            raise Conflict(
                "The game of {names} has begun or has a result, so their pairing stays.",
                code="pairing_played",
                names=tournament.names_in(each),
            )
    remove_games(tx, numbers)

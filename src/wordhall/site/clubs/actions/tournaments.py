"""Setting a tournament up, and who is playing in it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from pydantic import Field

from wordhall.errors import BadInput
from wordhall.refusals import Conflict
from wordhall.site.clubs import access
from wordhall.site.clubs.actions.games import checked_options, had_rated_terms, has_rated_terms
from wordhall.site.clubs.club import Club, Tournament
from wordhall.site.clubs.queries import tournaments
from wordhall.site.clubs.queries.tournaments import EntrantRow, Status, TournamentRow
from wordhall.site.clubs.results import rate_tournament
from wordhall.site.common import Body, Player, Tx, clean_name, clean_title, new_id
from wordhall.site.play.codec import AnyOptions, Kind
from wordhall.site.ratings.queries import rating_of
from wordhall.tournaments.glicko import UNRATED
from wordhall.tournaments.pairings import MOST_PLAYERS
from wordhall.tournaments.rounds import System

_MOST_TOURNAMENTS = 2000


class NewTournament(Body):
    """`players` are members' ids, and `divisions` gives the name of any one's division.

    In a round robin each two meet `cycles` times. Games on the site are of this `kind`, with these
    `options`. With `on_site` they start as soon as a round is paired, for all who have accounts.
    """

    title: str
    pairing: System = "swiss"
    players: list[str] = Field(default=[], max_length=MOST_PLAYERS)
    divisions: dict[str, str] = Field(default={}, max_length=MOST_PLAYERS)
    cycles: Literal[1, 2] = 1
    kind: Kind = "crossword"
    options: AnyOptions | None = None
    on_site: bool = False
    rated: bool = True


class TournamentChange(Body):
    """A new `pairing` or new `options` are for the rounds and games to come."""

    title: str | None = None
    pairing: System | None = None
    cycles: Literal[1, 2] | None = None
    options: AnyOptions | None = None
    on_site: bool | None = None
    rated: bool | None = None
    finished: bool | None = None
    new_key: bool = False


class EntryChange(Body):
    status: Status = "playing"
    division: str | None = None


def add_tournament(tx: Tx, by: Player, club_id: str, new: NewTournament) -> str:
    access.directed(tx, by, club_id, lock=False)
    row = new_row(tx, club_id, new)
    tournament = begin(tx, access.directed(tx, by, club_id), row)
    _enter(tx, tournament, {each: new.divisions.get(each, "") for each in new.players})
    return row.id


def new_row(tx: Tx, club_id: str, new: NewTournament) -> TournamentRow:
    """It deals a game to try the options, so call it before any write."""
    row = TournamentRow(
        id=new_id(),
        club_id=club_id,
        title=clean_title(new.title),
        created_at=tx.now,
        key=new_id(),
        system=new.pairing,
        cycles=new.cycles,
        kind=new.kind,
        options=checked_options(tx, new.kind, new.options),
        on_site=new.on_site,
        is_rated=new.rated,
    )
    return replace(row, is_rated=new.rated and has_rated_terms(row))


def begin(tx: Tx, club: Club, row: TournamentRow) -> Tournament:
    if len(tournaments.tournaments_in(tx, [club.id])) >= _MOST_TOURNAMENTS:
        raise Conflict("A club has at most {most:,} tournaments.", most=_MOST_TOURNAMENTS)
    tournaments.insert_tournament(tx, row)
    return Tournament(row, club, {}, [])


def change_tournament(tx: Tx, by: Player, tournament_id: str, change: TournamentChange) -> None:
    kind = access.directed_tournament(tx, by, tournament_id, lock=False).row.kind
    options = None if change.options is None else checked_options(tx, kind, change.options)
    tournament = access.directed_tournament(tx, by, tournament_id)
    wanted = {
        "title": None if change.title is None else clean_title(change.title),
        "system": change.pairing,
        "cycles": change.cycles,
        "options": options,
        "on_site": change.on_site,
        "is_rated": change.rated,
        "finished": change.finished,
        "key": new_id() if change.new_key else None,
    }
    columns: dict[str, Any] = vars(tournament.row) | {
        name: it for name, it in wanted.items() if it is not None
    }
    row = TournamentRow(**columns)
    may_count = tournament.row.is_rated or not row.is_rated or had_rated_terms(tx, tournament)
    if row.is_rated and not (may_count and has_rated_terms(row)):
        raise BadInput("Games with hints, a handicap or a chosen deal cannot be rated.")
    tournaments.update_tournament(tx, row.id, **{name: columns[name] for name in wanted})
    if row.is_rated != tournament.row.is_rated:
        rate_tournament(tx, replace(tournament, row=row))


def change_entry(
    tx: Tx, by: Player, tournament_id: str, member_id: str, change: EntryChange
) -> None:
    """For the rounds that are still to be paired. Players can sit out or leave by themselves."""
    tournament = access.tournament_at(tx, tournament_id, lock=True)
    own, entrant = access.onlooker_of(tournament, by), tournament.entrants.get(member_id)
    is_own = own and own.id == member_id and entrant and entrant.status != "left"
    if not is_own or change.division is not None:
        access.check_directs(own)
    if change.status == "left" and not tournament.has_been_paired(member_id):
        if entrant:
            tournaments.remove_entrant(tx, tournament.id, member_id)
        return
    if entrant is None:
        last = (tournament.divisions or [""])[-1]
        (entrant,) = _enter(tx, tournament, {member_id: change.division or last})
    division = entrant.division if change.division is None else clean_division(change.division)
    if division != entrant.division and tournament.has_been_paired(member_id):
        raise Conflict("A player who has been paired stays in their division.", field="division")
    changed = replace(entrant, status=change.status, division=division)
    tournaments.keep_entrants(tx, tournament.id, [changed])


def clean_division(name: str) -> str:
    return clean_name(name, "division") if name.strip() else ""


def seat_entrants(tx: Tx, tournament: Tournament, new: Sequence[EntrantRow]) -> list[EntrantRow]:
    """They are seeded in this order, after all who are there."""
    if len(tournament.entrants) + len(new) > MOST_PLAYERS:
        raise Conflict("A tournament has at most {most} players.", most=MOST_PLAYERS)
    last = max((each.seed for each in tournament.entrants.values()), default=0)
    seeded = [replace(each, seed=seed) for seed, each in enumerate(new, last + 1)]
    tournaments.keep_entrants(tx, tournament.id, seeded)
    return seeded


def _enter(tx: Tx, tournament: Tournament, divisions: Mapping[str, str]) -> list[EntrantRow]:
    """By rating, and equals in the order given."""
    members, kind = map(tournament.club.member, divisions), tournament.row.kind
    ratings = {each.id: rating_of(tx, kind, each.person) for each in members}
    new = [
        EntrantRow(key, 0, 0 if it is UNRATED else round(it.rating), clean_division(divisions[key]))
        for key, it in sorted(ratings.items(), key=lambda each: -each[1].rating)
    ]
    return seat_entrants(tx, tournament, new)

"""Tournaments, their entrants and their pairings."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, fields
from typing import Literal

from sqlalchemy import delete, func, or_, select, update

from wordhall.db.bulk import given, insert_all, is_given, upsert
from wordhall.db.deletion import delete_rows
from wordhall.db.tables import Condition
from wordhall.db.transaction import AnyRow
from wordhall.site.clubs.tables import entrants, pairings, tournaments
from wordhall.site.common import Tx, new_id
from wordhall.tournaments.pairings import Pairing
from wordhall.tournaments.rounds import System

Status = Literal["playing", "sitting_out", "left"]


@dataclass(frozen=True)
class TournamentRow:
    id: str
    club_id: str
    title: str
    created_at: float
    key: str
    system: System
    cycles: int
    kind: str
    options: str
    on_site: bool
    is_rated: bool
    finished: bool = False
    deleted_at: float | None = None


@dataclass(frozen=True)
class EntrantRow:
    member_id: str
    seed: int
    rating: int
    division: str = ""
    status: Status = "playing"


@dataclass(frozen=True)
class PairingRow(Pairing):
    """Its players are members, by id, and so is whoever `entered_by` hand its result."""

    id: str = field(default_factory=new_id)
    board: int | None = None
    game_id: str | None = None
    ended_at: float | None = None
    entered_by: str | None = None


_TOURNAMENTS = select(*(tournaments.c[it.name] for it in fields(TournamentRow)))
_TOURNAMENTS = _TOURNAMENTS.order_by(tournaments.c.created_at.desc(), tournaments.c.id)
_ENTRANT = tuple(it.name for it in fields(EntrantRow))
_AS_THEY_ARE = "id", "round", "board", "forfeit", "game_id", "ended_at", "entered_by"
_CHANGING = "first_score", "second_score", "forfeit", "game_id", "ended_at", "entered_by"


def find_tournament(tx: Tx, tournament_id: str) -> TournamentRow | None:
    """It may be in the bin."""
    return next(iter(_tournaments(tx, tournaments.c.id == tournament_id)), None)


def tournaments_in(tx: Tx, club_ids: Collection[str], **columns: object) -> list[TournamentRow]:
    """The latest first, and not those in the bin."""
    wanted = (tournaments.c[name] == value for name, value in columns.items())
    is_there = tournaments.c.deleted_at.is_(None)
    return _tournaments(tx, tournaments.c.club_id.in_(club_ids), is_there, *wanted)


def binned_tournaments(tx: Tx, club_ids: Collection[str] | None) -> list[TournamentRow]:
    theirs = [] if club_ids is None else [tournaments.c.club_id.in_(club_ids)]
    return _tournaments(tx, tournaments.c.deleted_at.is_not(None), *theirs)


def entered_by(tx: Tx, member_id: str) -> list[TournamentRow]:
    """Also those in the bin."""
    theirs = select(entrants.c.tournament_id).filter_by(member_id=member_id)
    return _tournaments(tx, tournaments.c.id.in_(theirs))


def sizes_in(tx: Tx, club_id: str) -> dict[str, AnyRow]:
    """By tournament, how many `players`, `rounds`, `results` and games `in_play` it has."""
    own = tournaments.c.id
    is_result = pairings.c.second_id.is_not(None) & pairings.c.first_score.is_not(None)
    is_in_play = pairings.c.game_id.is_not(None) & pairings.c.first_score.is_(None)
    counts = {
        "in_play": select(func.count()).where(pairings.c.tournament_id == own, is_in_play),
        "players": select(func.count()).where(entrants.c.tournament_id == own),
        "rounds": select(func.max(pairings.c.round)).where(pairings.c.tournament_id == own),
        "results": select(func.count()).where(pairings.c.tournament_id == own, is_result),
    }
    columns = (func.coalesce(it.scalar_subquery(), 0).label(name) for name, it in counts.items())
    return {row.id: row for row in tx.rows(select(own, *columns).filter_by(club_id=club_id))}


def insert_tournament(tx: Tx, row: TournamentRow) -> None:
    insert_all(tx, tournaments, [vars(row)])


def update_tournament(tx: Tx, tournament_id: str, **columns: object) -> None:
    tx.execute(update(tournaments).filter_by(id=tournament_id).values(columns))
    tx.announce([tournament_id])


def remove_tournament(tx: Tx, tournament_id: str) -> None:
    delete_rows(tx, tournaments, tournaments.c.id == tournament_id)


def entrants_of(tx: Tx, tournament_id: str) -> dict[str, EntrantRow]:
    """By member, in the order of their seeds."""
    query = select(*entrants.c[_ENTRANT]).filter_by(tournament_id=tournament_id)
    return {row.member_id: EntrantRow(*row) for row in tx.rows(query.order_by(entrants.c.seed))}


def keep_entrants(tx: Tx, tournament_id: str, kept: Iterable[EntrantRow]) -> None:
    rows = [{"tournament_id": tournament_id, **vars(it)} for it in kept]
    upsert(tx, entrants, rows, replacing=_ENTRANT[1:])
    tx.announce([tournament_id])


def remove_entrant(tx: Tx, tournament_id: str, member_id: str) -> None:
    tx.execute(delete(entrants).filter_by(tournament_id=tournament_id, member_id=member_id))
    tx.announce([tournament_id])


def pairings_of(tx: Tx, tournament_id: str) -> list[PairingRow]:
    """By round and board, with each round's byes last."""
    query = select(pairings).filter_by(tournament_id=tournament_id)
    order = pairings.c.round, pairings.c.board.nulls_last(), pairings.c.id
    return [_pairing(row) for row in tx.rows(query.order_by(*order))]


def first_rounds(tx: Tx, tournament_ids: Collection[str]) -> list[tuple[str, PairingRow]]:
    query = select(pairings).where(is_given(pairings.c.tournament_id), pairings.c.round == 1)
    return [(row.tournament_id, _pairing(row)) for row in tx.rows(query, given(tournament_ids))]


def count_results(tx: Tx, member_id: str) -> int:
    is_theirs = or_(pairings.c.first_id == member_id, pairings.c.second_id == member_id)
    count: int = tx.scalar(select(func.count(pairings.c.ended_at)).where(is_theirs))
    return count


def store_pairings(
    tx: Tx, tournament_id: str, kept: Sequence[PairingRow], dropped: Collection[str] = ()
) -> None:
    tx.execute(delete(pairings).where(is_given(pairings.c.id)), given(dropped))
    rows = [
        {
            "tournament_id": tournament_id,
            "first_id": it.first,
            "second_id": it.second,
            "first_score": it.scores[0] if it.scores else None,
            "second_score": it.scores[1] if it.scores else None,
            **{name: getattr(it, name) for name in _AS_THEY_ARE},
        }
        for it in kept
    ]
    upsert(tx, pairings, rows, replacing=_CHANGING)
    tx.announce([tournament_id])


def move_results(tx: Tx, member_id: str, to_id: str) -> None:
    for column in (entrants.c.member_id, *pairings.c["first_id", "second_id", "entered_by"]):
        tx.execute(update(column.table).where(column == member_id).values({column: to_id}))


def _tournaments(tx: Tx, *which: Condition) -> list[TournamentRow]:
    return [TournamentRow(*row) for row in tx.rows(_TOURNAMENTS.where(*which))]


def _pairing(row: AnyRow) -> PairingRow:
    return PairingRow(
        first=row.first_id,
        second=row.second_id,
        scores=None if row.first_score is None else (row.first_score, row.second_score),
        **{name: getattr(row, name) for name in _AS_THEY_ARE},
    )

"""A player's finished crossword games, and their stored figures."""

import json
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Select, exists, func, select

from wordhall.bots.crossword.figures import SeatFigures
from wordhall.db.bulk import upsert
from wordhall.db.transaction import AnyRow
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.site.common import Tx
from wordhall.site.play.tables import IS_LATEST_COMMIT, commits, games, seats
from wordhall.site.seasons.tables import seat_figures

_FIGURES = TypeAdapter(SeatFigures)
_ENDED_AT = func.coalesce(games.c.played_at, commits.c.at, games.c.created_at)
_IS_CURRENT = (
    (seat_figures.c.game == seats.c.game)
    & (seat_figures.c.seat == seats.c.seat)
    & (seat_figures.c.version == games.c.version)
)


@dataclass(frozen=True)
class Played:
    """One player's seat in a game. It has no `figures` until it has been reviewed.

    `score` is without any points that it was given to start with.
    """

    number: int
    game: str
    version: int
    seat: int
    score: float
    best_word: str | None
    best_points: int | None
    figures: SeatFigures | None


def ending_times(tx: Tx, player_id: str) -> list[float]:
    return tx.scalars(_of_player(select(_ENDED_AT), player_id))


def played_between(tx: Tx, player_id: str, start: float, end: float) -> list[Played]:
    """The latest first."""
    columns = select(
        games.c.id.label("game"),
        *games.c["number", "version", "deal"],
        seats.c.seat,
        *seats.c["score", "best_word", "best_points"],
        seat_figures.c.figures,
    )
    query = _of_player(columns, player_id).outerjoin(seat_figures, _IS_CURRENT)
    query = query.where(start <= _ENDED_AT, end > _ENDED_AT)
    return list(map(_played_in, tx.rows(query.order_by(_ENDED_AT.desc(), games.c.number.desc()))))


def has_figures(tx: Tx, played: Played) -> bool:
    return tx.first(select(seat_figures.c.seat).filter_by(**_key_of(played))) is not None


def keep_figures(tx: Tx, played: Played, deal: str | None, figures: SeatFigures) -> None:
    """Unless the game has gone meanwhile, or is a sheet that has been mended to another `deal`."""
    same = {"number": played.number, "id": played.game} | ({"deal": deal} if deal else {})
    if tx.lock(select(games.c.number).filter_by(**same)):
        row = _key_of(played) | {"figures": _FIGURES.dump_json(figures).decode()}
        upsert(tx, seat_figures, [row], ("version", "figures"))


def _played_in(row: AnyRow) -> Played:
    facts = row._asdict()
    stored, handicaps = facts.pop("figures"), json.loads(facts.pop("deal")).get("handicaps")
    facts["score"] -= handicaps[row.seat]["points"] if handicaps else 0
    return Played(**facts, figures=_FIGURES.validate_json(stored) if stored else None)


def _key_of(played: Played) -> dict[str, object]:
    return {"game": played.number, "seat": played.seat, "version": played.version}


def _of_player(query: Select[Any], player_id: str) -> Select[Any]:
    """Those in which they hold one seat only, and no repeats. One called off has no score."""
    other = seats.alias()
    holds_another = exists().where(
        other.c.game == seats.c.game, other.c.player_id == player_id, other.c.seat != seats.c.seat
    )
    return query.select_from(seats.join(games).outerjoin(commits, IS_LATEST_COMMIT)).where(
        seats.c.player_id == player_id,
        ~seats.c.reserved,
        ~holds_another,
        seats.c.score.is_not(None),
        games.c.kind == CrosswordRules.kind,
        games.c.finished,
        games.c.replay_of.is_(None),
    )

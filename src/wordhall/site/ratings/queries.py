"""Stored results, in the order in which their games ended."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from math import inf

from sqlalchemy import bindparam, case, delete, func, select

from wordhall.db.bulk import given, insert_all, is_given, update_all, upsert
from wordhall.db.transaction import AnyRow
from wordhall.site.accounts.tables import players
from wordhall.site.common import Tx
from wordhall.site.play.queries.games import touch_games
from wordhall.site.play.tables import games, seats
from wordhall.site.ratings.tables import results, results_lock
from wordhall.tournaments.glicko import UNRATED, Rating
from wordhall.tournaments.pairings import Scores
from wordhall.tournaments.ratings import RatedGame

_RATING = results.c["rating", "deviation", "volatility"]
_LATEST_FIRST = results.c.ended_at.desc(), results.c.key.desc()
_RATINGS = (
    select(*_RATING, results.c.ended_at, results.c.key)
    .filter_by(person=bindparam("person"), kind=bindparam("kind"), is_rated=True)
    .order_by(*_LATEST_FIRST)
)
_BEFORE = _RATINGS.where(results.c.ended_at < bindparam("before")).limit(1)
_AMONG = is_given(results.c.person), is_given(results.c.opponent)
_TALLY = [
    func.count(case((results.c.points == points, 1))).label(name)
    for name, points in (("won", 1), ("lost", 0), ("tied", 0.5))
]


@dataclass(frozen=True)
class PlayedGame:
    """`points` are the first person's."""

    key: str
    kind: str
    ended_at: float
    people: tuple[str, str]
    points: float
    scores: Scores | None
    is_rated: bool
    game_id: str | None


@dataclass(frozen=True)
class RatedResult:
    key: str
    kind: str
    ended_at: float
    people: tuple[str, str]
    points: float
    after: tuple[Rating, Rating]


def rating_in(row: AnyRow) -> Rating:
    return Rating(row.rating, row.deviation, row.volatility)


def mark_unrated(tx: Tx, player_id: str) -> None:
    """Those of a player's games whose end has yet to be heard of."""
    theirs = games.c.number.in_(select(seats.c.game).filter_by(player_id=player_id))
    touch_games(tx, theirs & (~games.c.finished | games.c.due_at.is_not(None)), unrated=True)


def lock_results(tx: Tx) -> None:
    upsert(tx, results_lock, [{"id": 1}], replacing=("id",))


def remove_results(tx: Tx, keys: Collection[str]) -> dict[str, RatedResult]:
    """Returns those that were rated, by key."""
    columns = results.c["key", "seat", "kind", "ended_at", "person", "points", "is_rated"]
    query = delete(results).where(is_given(results.c.key)).returning(*_RATING, *columns)
    gone = (row for row in tx.execute(query, given(keys)).all() if row.is_rated)
    rows = sorted(gone, key=lambda row: (row.key, row.seat))
    return {
        one.key: RatedResult(
            one.key,
            one.kind,
            one.ended_at,
            (one.person, other.person),
            one.points,
            (rating_in(one), rating_in(other)),
        )
        for one, other in zip(rows[::2], rows[1::2], strict=True)
    }


def add_results(tx: Tx, played: Iterable[PlayedGame]) -> None:
    rows = [
        {
            "key": game.key,
            "seat": seat,
            "kind": game.kind,
            "ended_at": game.ended_at,
            "person": game.people[seat],
            "opponent": game.people[1 - seat],
            "points": 1 - game.points if seat else game.points,
            "score": game.scores[seat] if game.scores else None,
            "against": game.scores[1 - seat] if game.scores else None,
            "game_id": game.game_id,
            "is_rated": game.is_rated,
        }
        for game in played
        for seat in (0, 1)
    ]
    insert_all(tx, results, rows)


def rated_since(tx: Tx, kind: str, since: float) -> list[RatedGame]:
    query = select(*_RATING, *results.c["key", "person", "points"])
    query = query.filter_by(kind=kind, is_rated=True).where(results.c.ended_at >= since)
    rows = tx.rows(query.order_by(*results.c["ended_at", "key", "seat"]))
    return [
        RatedGame(
            one.key,
            (one.person, other.person),
            one.points,
            None if one.rating is None else (rating_in(one), rating_in(other)),
        )
        for one, other in zip(rows[::2], rows[1::2], strict=True)
    ]


def keep_ratings(tx: Tx, after: Mapping[str, tuple[Rating, Rating]]) -> None:
    rows = [
        {"key": key, "seat": seat, **asdict(rating)}
        for key, both in after.items()
        for seat, rating in enumerate(both)
    ]
    update_all(tx, results, rows)


def rating_of(tx: Tx, kind: str, person: str, before: float = inf) -> Rating:
    row = tx.first(_BEFORE, {"person": person, "kind": kind, "before": before})
    return rating_in(row) if row else UNRATED


def rating_history(tx: Tx, kind: str, person: str, most: int) -> Sequence[AnyRow]:
    """The latest, oldest first."""
    return tx.rows(_RATINGS.limit(most), {"person": person, "kind": kind})[::-1]


def results_of_game(tx: Tx, game_id: str) -> Sequence[AnyRow]:
    return tx.rows(select(results).filter_by(game_id=game_id).order_by(results.c.seat))


def latest_results(tx: Tx, person: str, most: int | None) -> Sequence[AnyRow]:
    return tx.rows(select(results).filter_by(person=person).order_by(*_LATEST_FIRST).limit(most))


def records_by_opponent(tx: Tx, person: str) -> Sequence[AnyRow]:
    """For each `kind` and `opponent`: games `won`, `lost` and `tied`. The most played first."""
    by = results.c["kind", "opponent"]
    query = select(*by, *_TALLY).filter_by(person=person).group_by(*by)
    return tx.rows(query.order_by(func.count().desc(), func.max(results.c.ended_at).desc()))


def mean_score(tx: Tx, kind: str, person: str) -> float | None:
    """On real boards. A season has the games on the site."""
    query = select(func.avg(results.c.score)).filter_by(person=person, kind=kind, game_id=None)
    mean = tx.scalar(query)
    return None if mean is None else round(float(mean), 1)


def records_among(tx: Tx, people: Collection[str]) -> Sequence[AnyRow]:
    """For each `kind` and `person`: games `won`, `lost` and `tied` against the others."""
    by = results.c["kind", "person"]
    return tx.rows(select(*by, *_TALLY).where(*_AMONG).group_by(*by), given(people))


def latest_among(tx: Tx, people: Collection[str], most: int) -> Sequence[AnyRow]:
    """Each game as its first player saw it."""
    query = select(results).where(*_AMONG, results.c.seat == 0)
    return tx.rows(query.order_by(*_LATEST_FIRST).limit(most), given(people))


def player_names(tx: Tx, ids: Iterable[str]) -> dict[str, str]:
    query = select(*players.c["id", "name"]).where(is_given(players.c.id))
    return {row.id: row.name for row in tx.rows(query, given(ids))}

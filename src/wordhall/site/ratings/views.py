"""Ratings and profiles. A profile is seen by its own player, and by their clubmates."""

from collections import ChainMap
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Self

from wordhall.db.transaction import AnyRow
from wordhall.refusals import NotFound
from wordhall.site.common import Player, Tx
from wordhall.site.common.players import FORMER_NAME
from wordhall.site.groups import hooks
from wordhall.site.play.access import visible_game
from wordhall.site.ratings import queries
from wordhall.site.ratings.actions import accounts_in, is_rated
from wordhall.tournaments.glicko import Rating
from wordhall.tournaments.ratings import is_provisional

_POINTS_SHOWN, _GAMES_SHOWN = 500, 20


@dataclass(frozen=True)
class Rated:
    """A rating is `provisional` until enough games have been played to be sure of it."""

    rating: int
    provisional: bool

    @staticmethod
    def fields_of(rating: Rating) -> tuple[int, bool]:
        return round(rating.rating), is_provisional(rating)


@dataclass(frozen=True)
class RatingPoint:
    at: float
    rating: int


@dataclass(frozen=True)
class OpponentRecord:
    """`profile` is the id of theirs, if the caller may see it."""

    name: str
    profile: str | None
    won: int
    lost: int
    tied: int


@dataclass(frozen=True)
class KindRecord(Rated):
    kind: str
    won: int
    lost: int
    tied: int
    mean_score: float | None
    history: list[RatingPoint]
    opponents: list[OpponentRecord]


@dataclass(frozen=True)
class ListedResult:
    """`points` are the first player's: 1, a half or 0. `game` is null for a real board."""

    kind: str
    at: float
    names: tuple[str, str]
    points: float
    scores: tuple[int, int] | None
    rated: bool
    game: str | None

    @classmethod
    def of(cls, row: AnyRow, names: Mapping[str, str]) -> Self:
        both = names.get(row.person, FORMER_NAME), names.get(row.opponent, FORMER_NAME)
        scores = None if row.score is None else (row.score, row.against)
        return cls(row.kind, row.ended_at, both, row.points, scores, row.is_rated, row.game_id)


@dataclass(frozen=True)
class PlayerProfile:
    """Someone else's lists only the opponents whom the caller knows from a club."""

    id: str
    name: str
    is_own: bool
    has_account: bool
    kinds: list[KindRecord]
    games: list[ListedResult]


@dataclass(frozen=True)
class SeatRating(Rated):
    change: int | None


@dataclass(frozen=True)
class GameRatings:
    """For those who play a rated game, by seat. Each `change` comes a moment after its end."""

    seats: list[SeatRating]


def profile_of(tx: Tx, viewer: Player, person: str) -> PlayerProfile:
    known = {viewer.id: viewer.name} | hooks.clubmates_of(tx, viewer.id)
    if person not in known:
        raise NotFound("There is no such player in your clubs.")
    is_own, records = person == viewer.id, queries.records_by_opponent(tx, person)
    names = _names_of(tx, {it.opponent for it in records}) | known if is_own else known
    games = queries.latest_results(tx, person, _GAMES_SHOWN)
    return PlayerProfile(
        id=person,
        name=known[person],
        is_own=is_own,
        has_account=bool(queries.player_names(tx, [person])),
        kinds=[
            _record(tx, kind, person, [it for it in records if it.kind == kind], names, known)
            for kind in dict.fromkeys(it.kind for it in records)
        ],
        games=[ListedResult.of(it, names) for it in games if it.opponent in names],
    )


def game_ratings(tx: Tx, player: Player, game_id: str) -> GameRatings:
    position = visible_game(tx, game_id, player)
    kind, people = position.game.kind, accounts_in(tx, position)
    if not (people and player.id in people and is_rated(position)):
        return GameRatings([])
    if rows := queries.results_of_game(tx, game_id):
        return GameRatings([_after(tx, row) for row in rows if row.is_rated])
    now = (queries.rating_of(tx, kind, each) for each in people)
    return GameRatings([SeatRating(*Rated.fields_of(each), None) for each in now])


def export_results(tx: Tx, player: Player) -> Iterator[object]:
    rows = queries.latest_results(tx, player.id, None)
    names = _names_of(tx, {player.id, *(it.opponent for it in rows)})
    return (vars(ListedResult.of(row, names)) | {"rating": row.rating} for row in rows)


def _names_of(tx: Tx, people: Collection[str]) -> dict[str, str]:
    members = ChainMap(*map(dict, hooks.member_names(tx, people)))
    return {**dict.fromkeys(people, FORMER_NAME), **members, **queries.player_names(tx, people)}


def _record(
    tx: Tx,
    kind: str,
    person: str,
    records: list[AnyRow],
    names: Mapping[str, str],
    known: Collection[str],
) -> KindRecord:
    history = queries.rating_history(tx, kind, person, _POINTS_SHOWN)
    return KindRecord(
        *Rated.fields_of(queries.rating_of(tx, kind, person)),
        kind=kind,
        won=sum(it.won for it in records),
        lost=sum(it.lost for it in records),
        tied=sum(it.tied for it in records),
        mean_score=queries.mean_score(tx, kind, person),
        history=[RatingPoint(it.ended_at, round(it.rating)) for it in history],
        opponents=[
            OpponentRecord(names[other], other if other in known else None, *tally)
            for _, other, *tally in records
            if other in names
        ],
    )


def _after(tx: Tx, row: AnyRow) -> SeatRating:
    before = queries.rating_of(tx, row.kind, row.person, row.ended_at)
    change = round(row.rating) - round(before.rating)
    return SeatRating(*Rated.fields_of(queries.rating_in(row)), change)

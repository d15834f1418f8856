"""Keeping results, with the ratings that they lead to."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

from wordhall.games.interface import AnyGame, Finished, Result
from wordhall.site.accounts.queries import player_row
from wordhall.site.common import Player, Tx
from wordhall.site.play.position import Position
from wordhall.site.ratings import queries
from wordhall.site.ratings.queries import PlayedGame, RatedResult
from wordhall.tournaments.pairings import Scores
from wordhall.tournaments.ratings import rate_again

POINTS = {"won": 1, "tied": 0.5, "lost": 0}


def keep_results(tx: Tx, games: Sequence[PlayedGame], dropped: Collection[str] = ()) -> None:
    """Each takes the place of any with its key. Ratings become what they would always have been."""
    queries.lock_results(tx)
    old = queries.remove_results(tx, {*dropped, *(it.key for it in games)})
    new = {it.key: it for it in games if it.is_rated}
    # A corrected score that leaves the winner as it was changes no rating.
    same = {key: it.after for key, it in old.items() if key in new and _is_same(it, new[key])}
    queries.add_results(tx, games)
    queries.keep_ratings(tx, same)
    changed: list[PlayedGame | RatedResult] = [*old.values(), *new.values()]
    changes = [
        (it.kind, it.ended_at, who) for it in changed if it.key not in same for who in it.people
    ]
    for kind in {kind for kind, _, _ in changes}:
        since = min(at for each, at, _ in changes if each == kind)
        people = {person for each, _, person in changes if each == kind}
        before = partial(queries.rating_of, tx, kind, before=since)
        after = rate_again(queries.rated_since(tx, kind, since), people, before)
        queries.keep_ratings(tx, dict(after))


def record_game(tx: Tx, position: Position) -> None:
    """A tournament's game is recorded by its pairing, which a director may correct."""
    header, status = position.row.header, position.status
    if header.tournament or position.awaited or not isinstance(status, Finished):
        return
    if (people := accounts_in(tx, position)) and (outcome := status.results[0].outcome) in POINTS:
        scored = POINTS[outcome], scores_in(status.results), is_rated(position)
        keep_results(
            tx, [PlayedGame(header.id, header.kind, position.at, people, *scored, header.id)]
        )


def accounts_in(tx: Tx, position: Position) -> tuple[str, str] | None:
    """The ids of its players, if it is a game for two between accounts. One may just have gone."""
    ids = [seat.player_id for seat in position.row.seats]
    if position.is_crowd or len(ids) != 2 or not (ids[0] and ids[1]) or ids[0] == ids[1]:
        return None
    found = (player_row(tx, id=ids[0]), player_row(tx, id=ids[1]))
    return (ids[0], ids[1]) if all(it and it.kind != "guest" for it in found) else None


def is_rated(position: Position) -> bool:
    """Of a game between accounts, or in a tournament."""
    header = position.row.header
    return not (header.unrated or header.practice) and may_be_rated(position.game, position.options)


def may_be_rated(game: AnyGame, options: Any) -> bool:
    return game.is_even(options) and not game.is_practice(options)


def leave_unrated(tx: Tx, player: Player) -> None:
    """Once a guest has been erased, nothing else would tell their last games from an account's."""
    if not player.has_credentials:
        queries.mark_unrated(tx, player.id)


def scores_in(results: Sequence[Result]) -> Scores | None:
    one, other = (it.score for it in results)
    return None if one is None or other is None else (round(one), round(other))


def _is_same(old: RatedResult, new: PlayedGame) -> bool:
    return (old.ended_at, old.people, old.points) == (new.ended_at, new.people, new.points)

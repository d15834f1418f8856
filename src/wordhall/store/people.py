"""Whom a player has met, and whose challenges they refuse."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    case,
    delete,
    exists,
    func,
    or_,
    select,
    update,
)

from wordhall.store.bulk import upsert
from wordhall.store.classes.tables import members
from wordhall.store.database import Store
from wordhall.store.games import touch_games
from wordhall.store.players import PLAYER, Player
from wordhall.store.schema import blocks, games, players, seats, tokens

_GAMES_COUNTED, _MOST_LISTED = 1000, 50
# Not someone who has deleted themselves, nor a guest who has signed out.
_CAN_RETURN = or_(
    players.c.name_key.is_not(None),
    players.c.pupil,
    exists().where(tokens.c.player_id == players.c.id),
)


@dataclass(frozen=True)
class Opponent:
    """The counts are of the caller's results."""

    id: str
    name: str
    automatic: bool
    blocked: bool
    won: int = 0
    lost: int = 0
    tied: int = 0


class PeopleStore(Store):
    def opponents(self, player_id: str, kinds: Sequence[str]) -> list[Opponent]:
        """Those met in the player's latest games of these kinds, the latest first."""
        own = select(seats.c.game, seats.c.outcome).filter_by(player_id=player_id)
        mine = own.order_by(seats.c.game.desc()).limit(_GAMES_COUNTED).subquery()

        def count(winner: Any, other: Any) -> Any:
            return func.count(case(((winner == "won") & (other != "won"), 1)))

        theirs, own_outcome = seats.c.outcome, mine.c.outcome
        query = (
            select(players.c.id, players.c.name, players.c.automatic, _is_blocked(player_id))
            .add_columns(count(own_outcome, theirs), count(theirs, own_outcome))
            .add_columns(func.count(case(((own_outcome == "tied") & (theirs == "tied"), 1))))
            .select_from(mine.join(seats, seats.c.game == mine.c.game).join(players))
            .join(games, games.c.number == mine.c.game)
            .where(players.c.id != player_id, games.c.kind.in_(kinds), _CAN_RETURN)
            .group_by(players.c.id)
            .order_by(func.max(mine.c.game).desc())
        )
        with self._database.read() as connection:
            return [Opponent(*row) for row in connection.execute(query.limit(_MOST_LISTED))]

    def classmates(self, player_id: str) -> list[Opponent]:
        """Everyone who is in a class with the player, by their name there and in games."""
        is_in = members.c.role.in_(("pupil", "teacher"))
        own = select(members.c.class_id).where(members.c.player_id == player_id, is_in)
        in_class, in_games = func.min(members.c.name), players.c.name
        name = case((in_class == in_games, in_games), else_=in_class + " (" + in_games + ")")
        query = (
            select(players.c.id, name, players.c.automatic, _is_blocked(player_id))
            .join_from(players, members)
            .where(members.c.class_id.in_(own.correlate(None)), is_in, players.c.id != player_id)
            .group_by(players.c.id)
        )
        with self._database.read() as connection:
            found = [Opponent(*row) for row in connection.execute(query)]
        return sorted(found, key=lambda each: each.name.casefold())

    def find(self, **columns: str) -> Player | None:
        query = (
            select(*PLAYER, players.c.pupil)
            .filter_by(**columns)
            .where(~players.c.disabled, _CAN_RETURN)
        )
        with self._database.read() as connection:
            row = connection.execute(query).first()
        return Player(*row) if row else None

    def refuses(self, player_id: str, other_id: str) -> bool:
        query = select(blocks).filter_by(player_id=player_id, blocked=other_id)
        with self._database.read() as connection:
            return connection.execute(query).first() is not None

    def set_blocked(self, player_id: str, other_id: str, is_blocked: bool) -> None:
        row = {"player_id": player_id, "blocked": other_id}
        with self._database.write() as connection:
            if is_blocked:
                upsert(connection, blocks, [row], ("blocked",))
            else:
                connection.execute(delete(blocks).filter_by(**row))

    def say(self, game: int, player_id: str, phrase: str) -> None:
        with self._database.write() as connection:
            touch_games(connection, games.c.number == game)
            said = update(seats).filter_by(game=game, player_id=player_id)
            connection.execute(said, {"phrase": phrase})


def _is_blocked(by: str) -> Any:
    return exists().where(blocks.c.player_id == by, blocks.c.blocked == players.c.id)

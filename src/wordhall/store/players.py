"""Players: guests, and accounts, which have a name of their own and a password."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, delete, exc, insert, select, update

from wordhall.store.admin_log import Change, write_log
from wordhall.store.bulk import insert_all
from wordhall.store.classes.classes import forget_names
from wordhall.store.database import Conflict, Store
from wordhall.store.games import touch_games
from wordhall.store.notifications import announce
from wordhall.store.ownership import OWNED
from wordhall.store.schema import games, players, seats, setup_tokens, shared_deals, tokens

PLAYER = (players.c.id, players.c.name, players.c.name_key.is_not(None), players.c.admin)
_ACTIVE_ADMINS = select(players.c.id).where(players.c.admin, ~players.c.disabled)
_ROWS_AT_ONCE = 50
_ERASED_NAME = "A former player"


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    account: bool = False
    admin: bool = False
    pupil: bool = False


@dataclass(frozen=True)
class ListedPlayer:
    id: str
    name: str
    account: bool
    admin: bool
    disabled: bool
    created_at: float


class PlayerStore(Store):
    def add_guests(self, guests: Sequence[tuple[Player, str]], now: float) -> None:
        """Each with the hash of a token."""
        rows = [{"id": player.id, "name": player.name, "created_at": now} for player, _ in guests]
        held = [{"hash": it, "player_id": player.id, "created_at": now} for player, it in guests]
        with self._database.write() as connection:
            insert_all(connection, players, rows)
            insert_all(connection, tokens, held)

    def change(
        self,
        player_id: str,
        columns: dict[str, object],
        *,
        new_at: float | None = None,
        of_guest: bool = False,
        setup_hash: str | None = None,
        log: Change | None = None,
    ) -> None:
        """All or nothing. With `new_at` the player is made first; a `setup_hash` is spent."""
        try:
            with self._database.write() as connection, _keeping_an_admin(connection) as has_admin:
                if setup_hash is not None:
                    _spend_setup_token(connection, setup_hash, has_admin)
                if new_at is not None:
                    _insert(connection, player_id, "", new_at)
                query = update(players).where(players.c.id == player_id)
                if of_guest:
                    query = query.where(players.c.name_key.is_(None))
                if not connection.execute(query, columns).rowcount:
                    raise Conflict("You have just made an account already.")
                announce(connection, [player_id])
                if "name" in columns:
                    _announce_name(connection, player_id)
                if log:
                    write_log(connection, log)
        except exc.IntegrityError:
            raise Conflict("That name is taken.", code="name_taken", field="name") from None

    def check_erasable(self, player_id: str) -> None:
        if self._scalars(_ACTIVE_ADMINS) == [player_id]:
            raise _last_admin()

    def erase(self, player_id: str) -> None:
        """Delete all that a player owns. What others use stays, without their name."""
        self.check_erasable(player_id)
        # The bulk goes in short steps, between others' moves. The player stays until the last,
        # so that they can ask again if it is cut short.
        for owned in filter(attrgetter("used_since"), OWNED):
            step = select(owned.key).where(owned.erasable(player_id)).limit(_ROWS_AT_ONCE)
            while keys := self._scalars(step):
                with self._database.write() as connection:
                    owned.delete(connection, player_id, keys)
        blank = {"name": _ERASED_NAME, "name_key": None, "password_hash": None, "admin": False}
        with self._database.write() as connection, _keeping_an_admin(connection):
            connection.execute(
                update(players).where(players.c.id == player_id), blank | {"pupil": False}
            )
            forget_names(connection, player_id)
            _announce_name(connection, player_id)
            for owned in OWNED:
                owned.erase(connection, player_id)

    def get(self, player_id: str) -> ListedPlayer | None:
        return next(iter(self._listed(players.c.id == player_id, limit=1)), None)

    def credentials(self, name_key: str) -> tuple[ListedPlayer, str] | None:
        """An account and its password's hash."""
        query = select(players.c.id, players.c.password_hash).where(players.c.name_key == name_key)
        with self._database.read() as connection:
            row = connection.execute(query).first()
        return (player, row.password_hash) if row and (player := self.get(row.id)) else None

    def search(self, text: str, offset: int, limit: int) -> list[ListedPlayer]:
        """Accounts first, by name."""
        matches = players.c.name.icontains(text, autoescape=True)
        matches |= players.c.name_key.contains(text.casefold(), autoescape=True)
        is_erased = players.c.name_key.is_(None) & (players.c.name == _ERASED_NAME)
        return self._listed(matches & ~is_erased, limit, offset)

    def offer_setup(self, token_hash: str) -> bool:
        """Keep a token that makes the first administrator. False if there is one already."""
        with self._database.write() as connection:
            if connection.execute(_ACTIVE_ADMINS).first():
                return False
            connection.execute(insert(setup_tokens), {"hash": token_hash})
        return True

    def _scalars(self, query: Select[Any]) -> Sequence[Any]:
        with self._database.read() as connection:
            return connection.scalars(query).all()

    def _listed(
        self, which: ColumnElement[bool], limit: int, offset: int = 0
    ) -> list[ListedPlayer]:
        query = select(*PLAYER, players.c.disabled, players.c.created_at).where(which)
        query = query.order_by(players.c.name_key.is_(None), players.c.name_key, players.c.id)
        with self._database.read() as connection:
            rows = connection.execute(query.limit(limit).offset(offset))
            return [ListedPlayer(*row) for row in rows]


def _insert(connection: Connection, player_id: str, name: str, now: float) -> None:
    connection.execute(insert(players), {"id": player_id, "name": name, "created_at": now})


def _announce_name(connection: Connection, player_id: str) -> None:
    """To the player's streams, their games in play, and the deals that show them."""
    in_play = select(seats.c.game).filter_by(player_id=player_id, outcome=None)
    touch_games(connection, games.c.number.in_(in_play))
    played = select(games.c.shared_deal).join(seats).where(seats.c.player_id == player_id)
    made = select(shared_deals.c.id).filter_by(maker_id=player_id)
    announce(connection, [player_id, *connection.scalars(played.union(made))])


@contextmanager
def _keeping_an_admin(connection: Connection) -> Iterator[bool]:
    """Gives whether the site has one, and refuses a change that leaves it without."""
    has_admin = bool(connection.scalars(_ACTIVE_ADMINS.with_for_update()).all())
    yield has_admin
    if has_admin and not connection.execute(_ACTIVE_ADMINS).first():
        raise _last_admin()


def _last_admin() -> Conflict:
    return Conflict("The last administrator cannot be removed.", code="last_admin")


def _spend_setup_token(connection: Connection, token_hash: str, has_admin: bool) -> None:
    spent = connection.execute(delete(setup_tokens).where(setup_tokens.c.hash == token_hash))
    if has_admin or not spent.rowcount:
        raise Conflict("This set-up link is wrong, or has been used.", code="bad_setup_token")
    connection.execute(delete(setup_tokens))

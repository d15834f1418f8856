"""Players: guests, and accounts, which have a name of their own and a password."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, delete, exc, insert, select, update

from wordhall.store.admin_log import Change, write_log
from wordhall.store.catalogue import release_entries
from wordhall.store.database import Conflict, Database
from wordhall.store.schema import commits, games, players, seats, setup_tokens, tokens

PLAYER = (players.c.id, players.c.name, players.c.name_key.is_not(None), players.c.admin)
_ACTIVE_ADMINS = select(players.c.id).where(players.c.admin, ~players.c.disabled)
_ERASED_NAME = "A former player"


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    account: bool = False
    admin: bool = False


@dataclass(frozen=True)
class ListedPlayer:
    id: str
    name: str
    account: bool
    admin: bool
    disabled: bool
    created_at: float


class PlayerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, player: Player, now: float) -> None:
        with self._database.write() as connection:
            _insert(connection, player.id, player.name, now)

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
            with self._database.write() as connection:
                admins = connection.scalars(_ACTIVE_ADMINS.with_for_update()).all()
                if setup_hash is not None:
                    _spend_setup_token(connection, setup_hash, has_admin=bool(admins))
                if new_at is not None:
                    _insert(connection, player_id, "", new_at)
                query = update(players).where(players.c.id == player_id)
                if of_guest:
                    query = query.where(players.c.name_key.is_(None))
                if not connection.execute(query, columns).rowcount:
                    raise Conflict("You have just made an account already.")
                _keep_an_admin(connection, had_one=bool(admins))
                if "name" in columns:
                    _notice_new_name(connection, player_id)
                if log:
                    write_log(connection, log)
        except exc.IntegrityError:
            raise Conflict("That name is taken.", code="name_taken", field="name") from None

    def erase(self, player_id: str) -> None:
        """Delete a player's own games and words. What others share stays, without their name."""
        other = seats.alias()
        with_others = select(other).where(
            other.c.game == seats.c.game, other.c.player_id != player_id
        )
        own = select(seats.c.game).where(seats.c.player_id == player_id, ~with_others.exists())
        blank = {"name": _ERASED_NAME, "name_key": None, "password_hash": None, "admin": False}
        with self._database.write() as connection:
            admins = connection.scalars(_ACTIVE_ADMINS.with_for_update()).all()
            connection.execute(update(players).where(players.c.id == player_id), blank)
            _keep_an_admin(connection, had_one=bool(admins))
            connection.execute(delete(tokens).where(tokens.c.player_id == player_id))
            release_entries(connection, player_id)
            _notice_new_name(connection, player_id)
            for number in set(connection.scalars(own)):
                connection.execute(delete(commits).where(commits.c.game == number))
                connection.execute(delete(seats).where(seats.c.game == number))
                connection.execute(delete(games).where(games.c.number == number))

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


def _notice_new_name(connection: Connection, player_id: str) -> None:
    """So that no process goes on playing from a record that has the old one."""
    in_play = select(seats.c.game).filter_by(player_id=player_id, outcome=None)
    # In the order in which moves lock them.
    locked = select(games.c.number).where(games.c.number.in_(in_play)).order_by(games.c.number)
    theirs = games.c.number.in_(locked.with_for_update().correlate(None))
    connection.execute(update(games).where(theirs).values(notices=games.c.notices + 1))


def _keep_an_admin(connection: Connection, had_one: bool) -> None:
    if had_one and not connection.execute(_ACTIVE_ADMINS).first():
        raise Conflict("The last administrator cannot be removed.", code="last_admin")


def _spend_setup_token(connection: Connection, token_hash: str, has_admin: bool) -> None:
    spent = connection.execute(delete(setup_tokens).where(setup_tokens.c.hash == token_hash))
    if has_admin or not spent.rowcount:
        raise Conflict("This set-up link is wrong, or has been used.", code="bad_setup_token")
    connection.execute(delete(setup_tokens))

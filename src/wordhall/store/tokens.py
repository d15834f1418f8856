"""The hashes of tokens, and recent tries at passwords. A token with no name is a sign-in's."""

from dataclasses import dataclass

from sqlalchemy import delete, exists, func, insert, select, update

from wordhall.store.bulk import given, is_given
from wordhall.store.database import Store
from wordhall.store.notifications import announce
from wordhall.store.players import PLAYER, Player
from wordhall.store.push import push_subscriptions
from wordhall.store.schema import password_tries, players, tokens

ID_LENGTH = 16
_ID = func.substr(tokens.c.hash, 1, ID_LENGTH)
_HOLDERS = (
    select(tokens.c.hash, *PLAYER, players.c.pupil)
    .select_from(players.join(tokens))
    .where(is_given(tokens.c.hash), ~players.c.disabled)
)


@dataclass(frozen=True)
class ApiToken:
    id: str
    name: str
    created_at: float


class TokenStore(Store):
    def add(self, token_hash: str, player_id: str, now: float, name: str | None = None) -> None:
        row = {"hash": token_hash, "player_id": player_id, "created_at": now, "name": name}
        with self._database.write() as connection:
            connection.execute(insert(tokens), row)

    def holders(self, token_hashes: list[str]) -> dict[str, Player]:
        with self._database.read() as connection:
            rows = connection.execute(_HOLDERS, given(token_hashes))
            return {row[0]: Player(*row[1:]) for row in rows}

    def renew(self, token_hash: str, now: float, if_before: float) -> None:
        """Count a sign-in's age from now. Most calls find nothing to do, and write nothing."""
        is_old = tokens.c.name.is_(None) & (tokens.c.created_at < if_before)
        is_old &= tokens.c.hash == token_hash
        with self._database.read() as connection:
            if not connection.scalar(select(exists().where(is_old))):
                return
        with self._database.write() as connection:
            connection.execute(update(tokens).where(is_old).values(created_at=now))

    def named(self, player_id: str) -> list[ApiToken]:
        query = select(_ID, tokens.c.name, tokens.c.created_at).order_by(tokens.c.created_at)
        query = query.where(tokens.c.player_id == player_id, tokens.c.name.is_not(None))
        with self._database.read() as connection:
            return [ApiToken(*row) for row in connection.execute(query)]

    def revoke(self, player_id: str, token_id: str) -> bool:
        query = delete(tokens).where(tokens.c.player_id == player_id, _ID.in_([token_id]))
        with self._database.write() as connection:
            announce(connection, [player_id])
            return bool(connection.execute(query).rowcount)

    def revoke_all(
        self, player_id: str, *, but_hash: str = "", named_too: bool = True, push_too: bool = True
    ) -> None:
        query = delete(tokens).where(tokens.c.player_id == player_id, tokens.c.hash != but_hash)
        with self._database.write() as connection:
            announce(connection, [player_id])
            if push_too:
                connection.execute(delete(push_subscriptions).filter_by(player_id=player_id))
            connection.execute(query if named_too else query.where(tokens.c.name.is_(None)))

    def note_try(
        self, name_key: str, address: str, now: float, since: float, most: tuple[int, int]
    ) -> bool:
        """Count a try, unless the name has had the `most` from this address or from all."""
        tried = select(password_tries.c.address).where(password_tries.c.name_key == name_key)
        with self._database.write() as connection:
            connection.execute(delete(password_tries).where(password_tries.c.at < since))
            addresses = list(connection.scalars(tried))
            if addresses.count(address) >= most[0] or len(addresses) >= most[1]:
                return False
            row = {"name_key": name_key, "address": address, "at": now}
            connection.execute(insert(password_tries), row)
        return True

    def forget_tries(self, name_key: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(password_tries).where(password_tries.c.name_key == name_key))

"""Administering players, and the log of what administrators changed."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from wordhall.errors import BadInput
from wordhall.games.context import Instant
from wordhall.hall.accounts.credentials import hash_password
from wordhall.hall.accounts.players import account_columns
from wordhall.hall.ids import digest, is_id, new_id, new_token
from wordhall.hall.names import clean_name, name_key
from wordhall.hall.refusals import NotFound
from wordhall.store.admin_log import Change, LogEntry, read_log
from wordhall.store.database import Database
from wordhall.store.players import ListedPlayer, Player, PlayerStore
from wordhall.store.tokens import TokenStore

__all__ = ["ListedPlayer", "LogPage", "PlayerAdmin", "PlayerPage", "open_player_admin"]

_PAGE = 50
_COMMAND_LINE = Player("", "The command line")


@dataclass(frozen=True)
class PlayerPage:
    players: list[ListedPlayer]
    next: int | None


@dataclass(frozen=True)
class LogPage:
    entries: list[LogEntry]
    next: int | None


class PlayerAdmin:
    def __init__(self, database: Database, clock: Callable[[], Instant]) -> None:
        self._database, self._clock = database, clock
        self._players, self._tokens = PlayerStore(database), TokenStore(database)

    def setup_token(self) -> str | None:
        """A one-time token that makes the first administrator, while there is none."""
        token = new_token()
        return token if self._players.offer_setup(digest(token)) else None

    def add_admin(self, name: str, ask_password: Callable[[], str], reset: bool = False) -> bool:
        """Promote the account of that name, or else make one. Returns whether it is new.

        An existing account keeps its password unless it is to be `reset`.
        """
        existing = self._players.credentials(name_key(name))
        log = Change(self._clock(), _COMMAND_LINE.name, f"Made {clean_name(name)} an administrator")
        promotion: dict[str, object] = {"admin": True, "disabled": False}
        if existing:
            if reset:
                self.change(_COMMAND_LINE, existing[0].id, password=ask_password())
            self._players.change(existing[0].id, promotion, log=log)
        else:
            columns = account_columns(name, ask_password()) | promotion
            self._players.change(new_id(), columns, new_at=log.at, log=log)
        return not existing

    def add_account(self, by: Player, name: str, password: str) -> ListedPlayer:
        log = Change(self._clock(), by.name, f"Made an account for {clean_name(name)}")
        player_id = new_id()
        self._players.change(player_id, account_columns(name, password), new_at=log.at, log=log)
        return self._get(player_id)

    def search(self, text: str, cursor: int) -> PlayerPage:
        found = self._players.search(text.strip(), cursor, _PAGE + 1) if text.isprintable() else []
        return PlayerPage(found[:_PAGE], cursor + _PAGE if len(found) > _PAGE else None)

    def change(
        self,
        by: Player,
        player_id: str,
        admin: bool | None = None,
        disabled: bool | None = None,
        password: str | None = None,
    ) -> ListedPlayer:
        """A new password also signs the player out everywhere, and revokes their API tokens."""
        player = self._get(player_id)
        if not player.account and (admin or password is not None):
            raise BadInput("A guest has no account to promote or reset.", code="account_needed")
        columns: dict[str, object] = {}
        done = []
        if admin is not None:
            columns["admin"] = admin
            done.append("Promoted" if admin else "Demoted")
        if disabled is not None:
            columns["disabled"] = disabled
            done.append("Disabled" if disabled else "Enabled")
        if password is not None:
            columns["password_hash"] = hash_password(password)
            done.append("Reset the password of")
        if done:
            text = "; ".join(f"{verb} {player.name}" for verb in done)
            self._players.change(player.id, columns, log=Change(self._clock(), by.name, text))
        if password is not None:
            self._tokens.revoke_all(player.id)
            self._tokens.forget_tries(name_key(player.name))
        return self._get(player_id)

    def log(self, cursor: int | None) -> LogPage:
        entries = read_log(self._database, cursor, _PAGE + 1)
        return LogPage(entries[:_PAGE], entries[_PAGE - 1].number if len(entries) > _PAGE else None)

    def _get(self, player_id: str) -> ListedPlayer:
        player = self._players.get(player_id) if is_id(player_id) else None
        if player is None:
            raise NotFound("There is no such player.")
        return player


@contextmanager
def open_player_admin(database: str) -> Iterator[PlayerAdmin]:
    """The players of a site that need not be running."""
    with closing(Database(database)) as opened:
        yield PlayerAdmin(opened, time.time)

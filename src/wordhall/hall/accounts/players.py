"""Who is playing: guests, accounts, and their tokens."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from wordhall.errors import BadInput
from wordhall.games.context import Instant
from wordhall.hall.accounts.credentials import hash_password, is_password
from wordhall.hall.ids import digest, new_id, new_token
from wordhall.hall.names import clean_name, name_key
from wordhall.hall.refusals import (
    Conflict,
    Forbidden,
    NotFound,
    TooManyTries,
    Unauthenticated,
    Unavailable,
)
from wordhall.hall.vocabulary.shelf import SiteShelf
from wordhall.hall.workers.batches import Batches
from wordhall.store.admin_log import Change
from wordhall.store.players import ListedPlayer, Player, PlayerStore
from wordhall.store.tokens import ID_LENGTH, ApiToken, TokenStore

__all__ = ["ApiToken", "GuestsClosed", "Identity", "Player", "Players"]

_MOODS = "Amber Bold Bright Calm Clever Cosy Gentle Jolly Keen Lucky Merry Nimble Sunny Swift Witty"
_ANIMALS = "Badger Crane Finch Fox Hare Heron Lynx Marten Newt Otter Owl Puffin Robin Seal Wren"

# Wrong passwords count against a name, from one address and from all. An address alone is never
# limited, as a whole classroom may share it.
_MOST_TRIES = (8, 40)
_RENEW_SECONDS = 24 * 60 * 60
_TRY_SECONDS = 300


class Identity(NamedTuple):
    """A token's holder, if it has one. A guest `may_play` only while guest play is open."""

    player: Player | None
    may_play: bool


class GuestsClosed(Forbidden):
    code = "guests_closed"

    def __init__(self) -> None:
        super().__init__("Guest play is closed here: sign in to play.")


class Players:
    def __init__(
        self, store: PlayerStore, tokens: TokenStore, shelf: SiteShelf, clock: Callable[[], Instant]
    ) -> None:
        self._store, self._tokens, self._shelf, self._clock = store, tokens, shelf, clock
        self.before_erasure: list[Callable[[Player], None]] = []
        self.add_guest_in_group = Batches(self._add_guests)
        self.identify = Batches(self._identify_all)

    def _identify_all(self, tokens: list[str]) -> list[Identity]:
        hashes = list(map(digest, tokens))
        holders, is_open = self._tokens.holders(hashes), self._shelf.settings().guest_play
        found = map(holders.get, hashes)
        return [
            Identity(player, is_open or bool(player and (player.account or player.pupil)))
            for player in found
        ]

    def add_guest(self) -> tuple[Player, str]:
        """A new guest and their token, which is stored only as a hash."""
        if isinstance(added := self._add_guests([None])[0], Exception):
            raise added
        return added

    def _add_guests(self, asked: list[None]) -> Sequence[tuple[Player, str] | Exception]:
        if not self._shelf.settings().guest_play:
            return [GuestsClosed()] * len(asked)
        guests = [(Player(new_id(), made_up_name()), new_token()) for _ in asked]
        self._store.add_guests([(it, digest(token)) for it, token in guests], self._clock())
        return guests

    def sign_in_as(self, player_id: str) -> tuple[Player, str]:
        """For someone who has proved in another way who they are."""
        token = self._issue(player_id)
        return self._tokens.holders([digest(token)])[digest(token)], token

    def mark_automatic(self, player: Player) -> None:
        self._store.change(player.id, {"automatic": True})

    def sign_out_everywhere(self, player_id: str) -> None:
        self._tokens.revoke_all(player_id)

    def sign_up(
        self, visitor: Player | None, name: str, password: str, setup_token: str | None = None
    ) -> tuple[Player, str]:
        """A guest becomes the account, and so keeps their games."""
        is_setup, now = setup_token is not None, self._clock()
        if not (is_setup or self._shelf.settings().sign_up):
            raise Forbidden("Sign-up is closed here.", code="sign_up_closed")
        if visitor and visitor.pupil:
            raise Forbidden("Your login card is your account.", code="has_card")
        guest = visitor if visitor and not visitor.account else None
        player = Player(guest.id if guest else new_id(), clean_name(name), True, is_setup)
        self._store.change(
            player.id,
            account_columns(name, password) | {"admin": is_setup},
            new_at=None if guest else now,
            of_guest=True,
            setup_hash=None if setup_token is None else digest(setup_token),
            log=Change(now, player.name, "Became the first administrator") if is_setup else None,
        )
        self._tokens.revoke_all(player.id, push_too=False)
        return player, self._issue(player.id)

    def sign_in(self, name: str, password: str, address: str) -> tuple[Player, str]:
        account = self._check_password(name, password, address)
        if account is None:
            message = "That name and password do not match."
            raise Unauthenticated(message, code="wrong_password", field="password")
        if account.disabled:
            raise Forbidden("An administrator has disabled this account.", code="disabled")
        return Player(account.id, account.name, True, account.admin), self._issue(account.id)

    def stay_signed_in(self, token: str) -> None:
        now = self._clock()
        with suppress(Unavailable):
            self._tokens.renew(digest(token), now, if_before=now - _RENEW_SECONDS)

    def sign_out(self, player: Player, token: str) -> None:
        self._tokens.revoke(player.id, digest(token)[:ID_LENGTH])

    def rename(self, player: Player, name: str) -> Player:
        self._store.change(player.id, {"name": clean_name(name), "name_key": name_key(name)})
        return replace(player, name=clean_name(name))

    def change_password(
        self, player: Player, current: str, new: str, token: str, address: str
    ) -> None:
        """Signs the player out everywhere else. Their API tokens keep working."""
        self._confirm(player, current, address, "current_password")
        self._store.change(player.id, {"password_hash": hash_password(new)})
        self._tokens.revoke_all(player.id, but_hash=digest(token), named_too=False)

    def erase(self, player: Player, password: str, address: str) -> None:
        if player.account:
            self._confirm(player, password, address, "password")
        self._store.check_erasable(player.id)
        for prepare in self.before_erasure:
            prepare(player)
        self._store.erase(player.id)

    def api_tokens(self, player: Player) -> list[ApiToken]:
        return self._tokens.named(player.id)

    def add_api_token(self, player: Player, name: str) -> tuple[str, str]:
        """The token's id, and the token, which cannot be shown again."""
        if len(self.api_tokens(player)) >= 50:
            raise Conflict("You have 50 tokens: revoke one first.", code="too_many_tokens")
        token = self._issue(player.id, clean_name(name))
        return digest(token)[:ID_LENGTH], token

    def revoke_api_token(self, player: Player, token_id: str) -> None:
        if not (token_id.isalnum() and self._tokens.revoke(player.id, token_id)):
            raise NotFound("You have no such token.")

    def _issue(self, player_id: str, name: str | None = None) -> str:
        token = new_token()
        self._tokens.add(digest(token), player_id, self._clock(), name)
        return token

    def _confirm(self, player: Player, password: str, address: str, field: str) -> None:
        if self._check_password(player.name, password, address) is None:
            raise BadInput("That is not your password.", code="wrong_password", field=field)

    def _check_password(self, name: str, password: str, address: str) -> ListedPlayer | None:
        key, now = name_key(name), self._clock()
        # Counted before it is checked, so that tries sent at once cannot pass the limit.
        if not self._tokens.note_try(key, address, now, now - _TRY_SECONDS, _MOST_TRIES):
            raise TooManyTries("Too many wrong passwords for this name. Wait five minutes.")
        account, stored = self._store.credentials(key) or (None, None)
        if not is_password(password, stored):
            return None
        self._tokens.forget_tries(key)
        return account


def made_up_name() -> str:
    return f"{secrets.choice(_MOODS.split())} {secrets.choice(_ANIMALS.split())}"


def account_columns(name: str, password: str) -> dict[str, object]:
    key = name_key(name)
    return {"name": clean_name(name), "name_key": key, "password_hash": hash_password(password)}

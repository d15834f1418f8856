"""Who is playing."""

import secrets
from collections.abc import Callable

from wordhall.games.context import Instant
from wordhall.hall.ids import digest, new_id, new_token
from wordhall.store.players import Player, PlayerStore

__all__ = ["Player", "Players"]

_MOODS = "Amber Bold Bright Calm Clever Cosy Gentle Jolly Keen Lucky Merry Nimble Sunny Swift Witty"
_ANIMALS = "Badger Crane Finch Fox Hare Heron Lynx Marten Newt Otter Owl Puffin Robin Seal Wren"


class Players:
    def __init__(self, store: PlayerStore, clock: Callable[[], Instant]) -> None:
        self._store, self._clock = store, clock

    def add_guest(self) -> tuple[Player, str]:
        """A new guest and their token, which is stored only as a hash."""
        name = f"{secrets.choice(_MOODS.split())} {secrets.choice(_ANIMALS.split())}"
        player, token = Player(new_id(), name), new_token()
        self._store.add(player, digest(token), self._clock())
        return player, token

    def identify(self, token: str) -> Player | None:
        return self._store.by_token(digest(token))

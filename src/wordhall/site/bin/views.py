"""What a player is shown of their bin."""

from dataclasses import dataclass
from itertools import chain
from typing import Self

from wordhall.messages import MessageData, data_of
from wordhall.refusals import NotFound
from wordhall.site.common import Player, Tx
from wordhall.site.common.bin import BinKind, Binned, binned
from wordhall.site.consequences import FINAL, Consequences


@dataclass(frozen=True)
class BinnedThing:
    """`within` is the title of a pupil's or an assignment's class. It is kept `until` then."""

    id: str
    kind: BinKind
    title: str
    within: str | None
    deleted_at: float
    until: float
    about: MessageData | None

    @classmethod
    def of(cls, thing: Binned) -> Self:
        times, about = (thing.deleted_at, thing.until), data_of(thing.about)
        return cls(thing.id, thing.kind, thing.title, thing.within, *times, about)


def listing(tx: Tx, player: Player) -> list[BinnedThing]:
    return [*map(BinnedThing.of, _held(tx, player))]


def erasure(tx: Tx, player: Player, thing_id: str) -> Consequences:
    return Consequences.of([*thing_in_bin(tx, player, thing_id).losses(tx), FINAL])


def thing_in_bin(tx: Tx, player: Player, thing_id: str) -> Binned:
    for thing in _held(tx, player):
        if thing.id == thing_id:
            return thing
    raise NotFound("That is no longer in the bin.")


def _held(tx: Tx, player: Player) -> list[Binned]:
    """The latest first."""
    held = (it for it in chain(*binned(tx, player)) if it.until > tx.now)
    return sorted(held, key=lambda thing: -thing.deleted_at)

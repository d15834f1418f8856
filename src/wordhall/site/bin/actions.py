"""Restoring what is in the bin, and erasing it."""

from collections.abc import Iterator
from itertools import chain

from wordhall.site.bin.views import BinnedThing, thing_in_bin
from wordhall.site.common import Player, Tx
from wordhall.site.common.bin import binned


def restore(tx: Tx, player: Player, thing_id: str) -> BinnedThing:
    (thing := thing_in_bin(tx, player, thing_id)).restore(tx)
    return BinnedThing.of(thing)


def erase(tx: Tx, player: Player, thing_id: str) -> None:
    thing_in_bin(tx, player, thing_id).erase(tx)


def erase_expired(tx: Tx) -> Iterator[int]:
    """Each in a step of its own, after which it yields the number that went."""
    for thing in chain(*binned(tx, None)):
        if thing.until <= tx.now:
            tx.separately(thing.expire or thing.erase)
            yield 1

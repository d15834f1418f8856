"""What deleting a dictionary or a text takes, and what of them is in the bin."""

from collections.abc import Iterator

from wordhall.messages import Message
from wordhall.site.common import Player, Tx
from wordhall.site.common.bin import Binned
from wordhall.site.consequences import RESTORABLE, Consequences
from wordhall.site.reading.queries import DICTIONARIES, TEXTS, SavedText, SavedVolume
from wordhall.site.vocabulary.access import check_may_edit
from wordhall.site.vocabulary.deletion.actions import binned_in, going_with


def deletion(tx: Tx, by: Player, saved: SavedVolume) -> Consequences:
    check_may_edit(by, saved)
    return Consequences.of([*_losses(tx, by, saved), RESTORABLE])


def binned_volumes(tx: Tx, player: Player | None) -> list[Binned]:
    return [
        *binned_in(tx, player, DICTIONARIES, "dictionary", _losses),
        *binned_in(tx, player, TEXTS, "text", _losses),
    ]


def account_losses(tx: Tx, player: Player) -> Iterator[Message]:
    if titles := [each.title for each in going_with(tx, player, DICTIONARIES)]:
        yield Message(
            "Your dictionaries go ({count}): {titles:quoted}.",
            code="own_dictionaries_go",
            count=len(titles),
            titles=titles,
        )
    if titles := [each.title for each in going_with(tx, player, TEXTS)]:
        yield Message(
            "Your texts go ({count}): {titles:quoted}.",
            code="own_texts_go",
            count=len(titles),
            titles=titles,
        )


def _losses(tx: Tx, by: Player | None, saved: SavedVolume) -> Iterator[Message]:
    if isinstance(saved, SavedText):
        yield Message("Pages in the text: {count:,}.", code="text_goes", count=saved.size)
    else:
        yield Message("Entries in the dictionary: {count:,}.", code="entries_go", count=saved.size)
    if saved.published:
        yield Message("It is published, so everyone loses it.", code="everyone_loses")
    yield Message("The cards that were made from it stay.", code="cards_stay")

"""Cards sleep while the deck lacks their item or their gap, or their kind is turned off."""

from wordhall.site.common import Tx
from wordhall.site.learning.queries.notebook import Kept, StoredNotebook
from wordhall.site.learning.queries.sleep import Move, move_cards
from wordhall.site.learning.tables import cards, sleeping_cards
from wordhall.site.vocabulary.decks.editions import Edition, Version
from wordhall.study.cards import is_asked

# So few are quicker to look at again than to note as checked.
_FEW_EDITS = 50


def wake_and_sleep(tx: Tx, stored: StoredNotebook, edition: Edition, kept: Kept) -> None:
    """After edits, it looks only at the items that they touched."""
    if (edited := edition.edited_since(Version.read(kept.checked))) == []:
        return
    awake, asleep = (stored.sides(edited, table) for table in (cards, sleeping_cards))
    items = {item.id: item for item in edition.find({*awake, *asleep})}
    moves = [
        Move(wakes, side, item_id)
        for wakes, found in ((False, awake), (True, asleep))
        for item_id, sides in found.items()
        for side in sides
        if (item_id in items and is_asked(items[item_id], side, kept.preferences)) == wakes
    ]
    if not moves and edited and len(edited) < _FEW_EDITS:
        return
    if tx.is_writing:
        move_cards(tx, stored.id, moves, str(edition.version))
    else:
        tx.separately(move_cards, stored.id, moves, str(edition.version))
        tx.read_stamps([stored.id])

"""A sheet of those of a deck's words that its caller may see."""

from dataclasses import dataclass

from wordhall.messages import MessageData
from wordhall.sheets.sheet import Sheet, SheetKind, SheetOptions, make_sheet
from wordhall.site.common import Player, Tx
from wordhall.site.vocabulary.decks.access import access_at
from wordhall.site.vocabulary.decks.opening import open_to_show
from wordhall.site.vocabulary.decks.source import whole_of
from wordhall.site.vocabulary.decks.views import credit_for
from wordhall.words.decks.titles import title_message


@dataclass(frozen=True, kw_only=True)
class DeckSheet(Sheet):
    kind: SheetKind
    title: str
    title_message: MessageData | None
    credit: str | None


def deck_sheet(
    tx: Tx, player: Player | None, address: str, part: str | None, options: SheetOptions
) -> DeckSheet:
    allowed = access_at(tx, player, address)
    deck = whole_of(open_to_show(tx, allowed))
    sheet = make_sheet([item for item in deck.items if item.is_in(part)], options)
    return DeckSheet(
        **vars(sheet),
        kind=options.kind,
        title=deck.title,
        title_message=title_message(deck.title),
        credit=credit_for(tx, allowed.name),
    )

"""The seven kinds of sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from wordhall.errors import BadInput
from wordhall.sheets.crossword import crossword
from wordhall.sheets.entries import SheetEntry, entry_of, is_printable, told_apart
from wordhall.sheets.grid import WordGrid
from wordhall.sheets.orders import FEWEST_FOR_BINGO, Order, bingo_cards, two_orders
from wordhall.sheets.squares import for_crossword, in_one_kana, squares_of
from wordhall.sheets.word_search import word_search
from wordhall.words.decks.deck import Item, distinct

SheetKind = Literal["list", "test", "cover", "cards", "bingo", "search", "crossword"]

# How many words each has unless it is told, and at most.
_WORDS: dict[SheetKind, tuple[int, int]] = {
    "list": (2000, 2000),
    "test": (40, 200),
    "cover": (200, 2000),
    "cards": (240, 2000),
    "bingo": (30, 75),
    "search": (20, 40),
    "crossword": (20, 40),
}
_IN_ORDER = "list", "cover", "cards"
_SPARES = 60


@dataclass(frozen=True)
class SheetOptions:
    """A test or bingo asks for the word, or where it `asks_meaning` for that."""

    kind: SheetKind = "list"
    seed: int = 1
    words: int | None = None
    cards: int = 30
    asks_meaning: bool = False


@dataclass(frozen=True)
class Sheet:
    """`entries` are some or all of those `available`, and it could have had `most`.

    `orders` are a test's two papers, or bingo's cards, as places in `entries`.
    """

    entries: tuple[SheetEntry, ...]
    available: int
    most: int
    orders: tuple[Order, ...] = ()
    grid: WordGrid | None = None


def make_sheet(items: Sequence[Item], options: SheetOptions) -> Sheet:
    kind, seed = options.kind, options.seed
    if not (usable := [*filter(is_printable, items)]):
        raise BadInput("There are no words here to print.", code="deck_too_small")
    usual, most = _WORDS[kind]
    count = min(options.words or usual, most)
    entries = [*map(entry_of, _chosen(usable, count + _SPARES * (kind == "crossword"), options))]
    if options.asks_meaning and kind in ("test", "bingo"):
        entries = [each.turned() for each in entries]
    sizes = len(usable), min(most, len(usable))
    match kind:
        case "test":
            return Sheet(tuple(told_apart(entries)), *sizes, two_orders(len(entries), seed))
        case "bingo" if len(entries) < FEWEST_FOR_BINGO:
            raise BadInput(
                "Bingo needs at least {fewest} different words.",
                code="deck_too_small",
                fewest=FEWEST_FOR_BINGO,
            )
        case "bingo":
            return Sheet(tuple(entries), *sizes, bingo_cards(len(entries), options.cards, seed))
        case "search":
            grid = word_search([*map(squares_of, entries)], seed)
            return Sheet(tuple(entries), *sizes, grid=grid)
        case "crossword":
            grid = crossword(in_one_kana([*map(squares_of, entries)]), seed, count)
            kept, grid = _without_spares(grid, count)
            return Sheet(tuple(for_crossword(entries[place]) for place in kept), *sizes, grid=grid)
    return Sheet(tuple(entries), *sizes)


def _without_spares(grid: WordGrid, count: int) -> tuple[list[int], WordGrid]:
    """The places of the words that stay, and the grid as if there had been only those."""
    kept = [*(each.entry for each in grid.placed), *grid.left_out][:count]
    placed = tuple(replace(each, entry=place) for place, each in enumerate(grid.placed))
    return kept, WordGrid(grid.rows, placed, tuple(range(len(placed), len(kept))))


def _chosen(items: list[Item], count: int, options: SheetOptions) -> list[Item]:
    if options.kind in _IN_ORDER:
        return items[:count]
    shuffled = Random(f"words {options.seed}").sample(items, len(items))
    # A call must fit only one square.
    return distinct(shuffled, count) if options.kind == "bingo" else shuffled[:count]

"""Tile sets as administrators see and edit them. The letters stay: lists are spelled in them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from wordhall.errors import BadInput, quote
from wordhall.messages import MessageData
from wordhall.words.tile_sets import name_of, title_of
from wordhall.words.tiles import TileSet

_MOST_OF_A_TILE = 50
# Enough for four racks, and few enough for a crossword board.
_POUCH_SIZES = range(30, 201)


@dataclass(frozen=True)
class NamedTiles:
    name: str
    title: str
    title_message: MessageData
    language: str
    letters: tuple[str, ...]
    counts: tuple[int, ...]
    values: tuple[int, ...]
    default_counts: tuple[int, ...]
    default_values: tuple[int, ...]


def name_tiles(default: TileSet, edited: TileSet) -> NamedTiles:
    return NamedTiles(
        name=name_of(default),
        title=title_of(default),
        title_message=title_of(default).data,
        language=default.language,
        letters=default.letters,
        counts=edited.counts,
        values=edited.values,
        default_counts=default.counts,
        default_values=default.values,
    )


def edit_tiles(tiles: TileSet, counts: Mapping[str, Any], values: Mapping[str, Any]) -> TileSet:
    """Letters that are not named keep what they have."""
    if unknown := {*counts, *values} - {*tiles.letters}:
        raise BadInput(f"This set has no tile {quote(min(unknown))}.")
    for letter, count in counts.items():
        if type(count) is not int or not 0 <= count <= _MOST_OF_A_TILE:
            raise BadInput(
                f"The count of {letter.upper()} must be a whole number "
                f"from 0 to {_MOST_OF_A_TILE}.",
                field=f"counts.{letter}",
            )
    new_counts = tuple(map(counts.get, tiles.letters, tiles.counts))
    if (size := sum(new_counts)) not in _POUCH_SIZES:
        sizes = f"{_POUCH_SIZES[0]} to {_POUCH_SIZES[-1]}"
        raise BadInput(f"A set has {sizes} tiles in all, not {size}.", field="counts")
    return replace(tiles, counts=new_counts).with_values(tiles.letter_values() | dict(values))

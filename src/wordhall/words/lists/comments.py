"""The comments in which an exported list states its tiles and its words' commonness."""

import json
from dataclasses import asdict

from wordhall.errors import BadInput
from wordhall.words.commonness import Commonness
from wordhall.words.tile_sets import TILE_SETS, name_of, tile_set_named
from wordhall.words.tiles import TileSet

TILES_MARK = "# wordhall tiles:"
LEVEL_MARK = "# wordhall commonness:"


def tiles_note(tiles: TileSet) -> str:
    name = name_of(tiles)
    stated = name if name in TILE_SETS else json.dumps(asdict(tiles), ensure_ascii=False)
    return f"{TILES_MARK} {stated}\n"


def level_note(level: int) -> str:
    """It holds for the words below it, up to the next."""
    return f"{LEVEL_MARK} {Commonness(level).name.lower()}\n"


def stated_tiles(note: str) -> TileSet:
    stated = note.removeprefix(TILES_MARK).strip()
    if not stated.startswith("{"):
        return tile_set_named(stated)
    try:
        match json.loads(stated):
            case {
                "language": str(language),
                "letters": list(letters),
                "counts": list(counts),
                "values": list(values),
            } if all(isinstance(letter, str) for letter in letters):
                tiles = TileSet(language, tuple(letters), tuple(counts), tuple(values))
                if _is_playable(tiles):
                    return tiles
    except (ValueError, RecursionError):
        pass
    raise BadInput(
        'The line "{mark}" is damaged. Delete it, or choose a tile set.', mark=TILES_MARK
    )


def stated_level(number: int, note: str) -> Commonness:
    try:
        return Commonness[note.removeprefix(LEVEL_MARK).strip().upper()]
    except KeyError:
        levels = [level.name.lower() for level in Commonness]
        raise BadInput(
            "The commonness on line {number} is not one of {levels}.", number=number, levels=levels
        ) from None


def _is_playable(tiles: TileSet) -> bool:
    """A file must not ask for a pouch that fills the memory, or for names that cannot be shown."""
    names = (tiles.language, *tiles.letters)
    are_short = all(name.isprintable() and len(name) <= 16 for name in names)
    return are_short and 0 < sum(tiles.counts) <= 100_000

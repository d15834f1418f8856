"""Opening word lists, with their tiles as the site plays them."""

from dataclasses import replace
from functools import partial

from wordhall.games.context import GameSettings
from wordhall.refusals import NotFound, as_bad_input
from wordhall.runtime.cache import Cache
from wordhall.site.common import Player, Site, Tx
from wordhall.site.settings.queries import StoredSettings, current_settings, find_settings
from wordhall.site.vocabulary.lists import queries
from wordhall.site.vocabulary.lists.queries import LISTS, SavedList
from wordhall.words.definitions import Definitions
from wordhall.words.tile_sets import TILE_SETS, name_of
from wordhall.words.tiles import TileSet
from wordhall.words.word_list import WordList

# A list may come to hold a crossword index, of about a hundred bytes a word.
_BYTES_A_WORD, _LEAST_BYTES = 100, 35_000_000

_SITES_OWN = ""
"""In place of a name, for the default list."""


def open_lists(site: Site) -> Cache[WordList]:
    return Cache(600, lambda words: max(words.size * _BYTES_A_WORD, _LEAST_BYTES))


def word_list(tx: Tx, version: str) -> WordList:
    return tx.cached(
        tx.site.shared(open_lists), version, partial(queries.load_version, tx, version)
    )


def with_definitions(tx: Tx, words: WordList, name: str | None, version: str | None) -> WordList:
    """`version` is that of the definitions that the list of this `name` has."""
    if version is None:
        return replace(words, defined_by=name)
    load = partial(queries.load_definitions, tx, version)
    definitions = tx.cached(tx.site.shared(_open_definitions), version, load)
    return replace(words, definitions=definitions, defined_by=name)


def redefined(tx: Tx, name: str, version: str | None) -> WordList | None:
    """The list that some words were `defined_by`, if it now has other definitions than those."""
    now = current_settings(tx) if name == _SITES_OWN else LISTS.find(tx, name)
    is_same = now is None or now.definitions in (version, None)
    return None if is_same else words_named(tx, name or None)


def default_list(tx: Tx, settings: StoredSettings | None = None) -> WordList:
    settings = settings or current_settings(tx)
    return with_definitions(tx, word_list(tx, settings.word_list), _SITES_OWN, settings.definitions)


def saved_list(tx: Tx, name: str) -> SavedList:
    if (saved := LISTS.find(tx, name)) is None:
        raise NotFound(
            "There is no word list {name:quoted}.",
            for_player="That word list has been deleted, or is no longer shared.",
            name=name,
        )
    return saved


def as_imported(tx: Tx, saved: SavedList) -> WordList:
    """With its tiles as they were before any administrator's edit."""
    words = replace(word_list(tx, saved.version), tiles=saved.tile_set)
    return with_definitions(tx, words, saved.name, saved.definitions)


def words_named(tx: Tx, name: str | None) -> WordList:
    """A stored list, or the default one."""
    tiles = game_settings(tx, name).tiles
    words = default_list(tx) if name is None else as_imported(tx, saved_list(tx, name))
    return replace(words, tiles=tiles)


def as_dealt(
    tx: Tx, version: str, name: str | None, title: str | None, player: Player | None
) -> WordList:
    """A game's words, with the definitions that its list has now.

    Where the game has not kept that list's `name`, as a record has not, it is the site's list,
    or else one that the player can see with the same words or `title`.
    """
    if name is not None:
        saved = LISTS.find(tx, name)
        sources = [(saved.name, saved.definitions)] if saved else []
    else:
        was_default = any(it.version == version for it in queries.default_versions(tx))
        sources = [(_SITES_OWN, current_settings(tx).definitions)] if was_default else []
        sources += (
            (it.name, it.definitions)
            for it in LISTS.listed(tx, player)
            if it.version == version or it.title == title
        )
    source = min(sources, key=lambda it: it[1] is None, default=(None, None))
    return with_definitions(tx, word_list(tx, version), *source)


def game_settings(tx: Tx, words: str | None = None) -> GameSettings:
    settings = current_settings(tx)
    if words is None:
        version, tiles, title = settings.word_list, default_tiles(tx, settings), None
    else:
        with as_bad_input("no_such_list"):
            saved = saved_list(tx, words)
        version, tiles, title = saved.version, saved.tile_set, saved.title
    return GameSettings(as_edited(tx, tiles, settings), version, settings.hand_size, title)


def default_tiles(tx: Tx, settings: StoredSettings) -> TileSet:
    return word_list(tx, settings.word_list).tiles


def as_edited(tx: Tx, tiles: TileSet, settings: StoredSettings | None = None) -> TileSet:
    """A tile set with the counts and values that administrators gave it."""
    if (settings := settings or find_settings(tx)) is None:
        return tiles
    is_default = tiles == default_tiles(tx, settings)
    if edit := settings.tile_sets.get(name_of(tiles)):
        tiles = replace(tiles, counts=tuple(edit["counts"]), values=tuple(edit["values"]))
    return tiles.with_values(settings.values) if is_default else tiles


def known_tile_sets(tx: Tx, player: Player | None) -> dict[str, TileSet]:
    """The built-in sets, then those of the lists that this player is shown."""
    used = [*(saved.tile_set for saved in LISTS.listed(tx, player)), default_list(tx).tiles]
    return {name_of(tiles): tiles for tiles in (*TILE_SETS.values(), *used)}


def _open_definitions(site: Site) -> Cache[Definitions]:
    """Each holds a file open, however small it is."""
    return Cache(200, lambda each: max(len(each.packed), 10_000_000))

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
from wordhall.words.tile_sets import TILE_SETS, name_of
from wordhall.words.tiles import TileSet
from wordhall.words.word_list import WordList

# A list may come to hold a crossword index, of about a hundred bytes a word.
_BYTES_A_WORD, _LEAST_BYTES = 100, 35_000_000


def open_lists(site: Site) -> Cache[WordList]:
    return Cache(600, lambda words: max(words.size * _BYTES_A_WORD, _LEAST_BYTES))


def word_list(tx: Tx, version: str) -> WordList:
    return tx.cached(
        tx.site.shared(open_lists), version, partial(queries.load_version, tx, version)
    )


def default_list(tx: Tx) -> WordList:
    return word_list(tx, current_settings(tx).word_list)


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
    return replace(word_list(tx, saved.version), tiles=saved.tile_set)


def words_named(tx: Tx, name: str | None) -> WordList:
    """A stored list, or the default one."""
    settings = game_settings(tx, name)
    return replace(word_list(tx, settings.word_list), tiles=settings.tiles)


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

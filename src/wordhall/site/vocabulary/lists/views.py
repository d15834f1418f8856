"""What a caller is shown of word lists and tile sets."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from wordhall.db.paging import page_of
from wordhall.messages import Message, MessageData
from wordhall.site.common import Player, Tx
from wordhall.site.vocabulary.access import may_edit
from wordhall.site.vocabulary.lists.queries import LISTS, SavedList
from wordhall.site.vocabulary.lists.source import (
    as_edited,
    as_imported,
    known_tile_sets,
    saved_list,
)
from wordhall.site.vocabulary.views import Listed
from wordhall.words.lists.reader import Skipped
from wordhall.words.lists.writer import write_word_list
from wordhall.words.tile_sets import name_of, title_of
from wordhall.words.tiles import NotATile, TileSet
from wordhall.words.word_list import WordList

_SHOWN = 100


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


@dataclass(frozen=True)
class WordSearch:
    words: list[str]
    more: bool


@dataclass(frozen=True, kw_only=True)
class ListedList(Listed):
    language: str


@dataclass(frozen=True, kw_only=True)
class ListPage(ListedList, WordSearch):
    may_edit: bool
    revision: int
    tiles: NamedTiles
    defined: int


@dataclass(frozen=True)
class ListEdited:
    """`defined` counts the words that got a definition, or another."""

    skipped: list[Skipped]
    notes: list[Message]
    messages: list[MessageData]
    added: int
    removed: int
    defined: int
    list: ListPage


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


def listed_list(saved: SavedList, player: Player | None) -> ListedList:
    return ListedList(**vars(Listed.of(saved, player)), language=saved.tile_set.language)


def listing(tx: Tx, player: Player | None = None) -> list[ListedList]:
    return [listed_list(saved, player) for saved in LISTS.listed(tx, player)]


def list_page(tx: Tx, player: Player | None, name: str, search: str = "") -> ListPage:
    words = as_imported(tx, saved := saved_list(tx, name))
    return ListPage(
        **vars(listed_list(saved, player)),
        **vars(search_words(words, search)),
        may_edit=may_edit(player, saved),
        revision=saved.revision,
        tiles=name_tiles(words.tiles, as_edited(tx, words.tiles)),
        defined=words.definitions.size if words.definitions else 0,
    )


def tile_sets(tx: Tx, player: Player | None) -> list[NamedTiles]:
    return [name_tiles(it, as_edited(tx, it)) for it in known_tile_sets(tx, player).values()]


def search_words(words: WordList, start: str) -> WordSearch:
    try:
        entries = words.graph.entries(words.tiles.spell(start.strip()))
    except NotATile:
        return WordSearch([], more=False)
    found, more = page_of(lambda most: [*islice(entries, most)], _SHOWN, lambda _: True)
    return WordSearch([words.tiles.write(word) for word, _ in found], bool(more))


def own_files(tx: Tx, player: Player) -> Iterator[object]:
    for saved in LISTS.owned(tx, player.id):
        yield {"title": saved.title, "file": "".join(write_word_list(as_imported(tx, saved)))}

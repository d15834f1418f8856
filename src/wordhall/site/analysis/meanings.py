"""The definitions that a word list came with, for a word that is met on the site."""

from wordhall.games.protocols import Glossed
from wordhall.refusals import NotFound
from wordhall.site.common import Player, Tx
from wordhall.site.play.access import visible_game
from wordhall.site.play.position import Position
from wordhall.site.vocabulary.lists.source import as_dealt, words_named
from wordhall.words.word_list import WordList


def words_of_game(tx: Tx, position: Position, player: Player | None) -> WordList:
    if not (version := position.row.header.word_list):
        raise NotFound("That game has no word list.")
    name, title = (
        getattr(position.options, "words", None),
        getattr(position.deal, "list_title", None),
    )
    return as_dealt(tx, version, name, title, player)


def own_definition(
    tx: Tx, player: Player | None, word: str, game_id: str | None, name: str | None
) -> tuple[str | None, str | None]:
    """With the list's language. A definition proves a word valid, so a game may hold it back."""
    words, position = _list_meant(tx, player, game_id, name)
    if words is None:
        return None, None
    is_secret = position and not position.over and not _is_known_valid(position, word)
    return None if is_secret else words.define(word), words.tiles.language


def count_defined(tx: Tx, player: Player | None, game_id: str | None, name: str | None) -> int:
    words, _ = _list_meant(tx, player, game_id, name)
    return words.definitions.size if words and words.definitions else 0


def _list_meant(
    tx: Tx, player: Player | None, game_id: str | None, name: str | None
) -> tuple[WordList | None, Position | None]:
    if not game_id:
        return words_named(tx, name), None
    position = visible_game(tx, game_id, player)
    return words_of_game(tx, position, player) if position.row.header.word_list else None, position


def _is_known_valid(position: Position, word: str) -> bool:
    game = position.game
    return isinstance(game, Glossed) and word.lower() in game.known_valid(position.state)

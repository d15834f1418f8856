"""Dealing a hand of letters."""

from wordhall.errors import BadInput, quote
from wordhall.games.context import Context
from wordhall.games.letters.model import LettersDeal
from wordhall.search.best_hand import words_in
from wordhall.words.tiles import NotATile, Spelling, TileSet
from wordhall.words.word_list import WordList

_DEALS_TRIED = 400


def deal_letters(typed: str | None, size: int, allowed: range, context: Context) -> LettersDeal:
    """The typed letters, or else `size` tiles from the pouch that hold at least one word."""
    house = context.shelf.house_rules()
    if typed is None:
        check_size(size, allowed)
        hand = _draw_playable(size, house.tiles, context.shelf.word_list(house.word_list), context)
    else:
        hand = read_hand(typed, house.tiles, allowed)
    return LettersDeal(tuple(hand), house.tiles, house.word_list)


def read_hand(text: str, tiles: TileSet, allowed: range) -> Spelling:
    try:
        hand = tiles.spell_hand(text)
    except NotATile as error:
        message = f"The hand {quote(text)} holds {quote(error.character)}, which is not a letter."
        raise BadInput(message, code="bad_hand") from None
    check_size(len(hand), allowed)
    return hand


def check_size(size: int, allowed: range) -> None:
    if size not in allowed:
        sizes = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else allowed[0]
        raise BadInput(f"A hand has {sizes} letters, not {size}.", code="bad_hand")


def _draw_playable(size: int, tiles: TileSet, words: WordList, context: Context) -> Spelling:
    pouch = tiles.pouch()
    if size > len(pouch):
        raise BadInput(f"The tile set has only {len(pouch)} tiles.", code="bad_hand")
    for _ in range(_DEALS_TRIED):
        hand = bytes(context.chance.sample(pouch, size))
        if any(words_in(hand, words)):
            return hand
    raise BadInput(
        f"The word list is too small: {_DEALS_TRIED} deals of {size} letters held no word.",
        code="word_list_too_small",
    )

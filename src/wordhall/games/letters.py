"""What the games played from a hand of letters share: the deal, and judging a word."""

from collections import Counter
from dataclasses import dataclass

from wordhall.errors import BadInput, IllegalMove, quote
from wordhall.games.context import Context
from wordhall.search.best_hand import words_in
from wordhall.words.graph_kernel import LONGEST_WORD
from wordhall.words.tiles import NotATile, Spelling, TileSet
from wordhall.words.word_list import WordList

_DEALS_TRIED = 400
_LONGEST_TEXT = 4 * LONGEST_WORD


@dataclass(frozen=True)
class LettersDeal:
    """A hand, with the letter values and the version of the word list that judge it."""

    hand: tuple[int, ...]
    tiles: TileSet
    word_list: str

    @property
    def letters(self) -> str:
        return self.tiles.write_hand(bytes(self.hand))


@dataclass(frozen=True)
class Tile:
    letter: str
    value: int
    used: bool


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


def judge_word(text: str, held: Spelling, deal: LettersDeal, context: Context) -> Spelling:
    """The tiles of a word that is in the list and in the hand. Raises `IllegalMove` otherwise."""
    text = text.strip()
    if not text:
        raise _not_a_word("Type a word first.")
    if len(text) > _LONGEST_TEXT:
        raise _not_a_word(f"{quote(text)} is too long to be a word.")
    if len(text.split()) > 1:
        raise _not_a_word(f"{quote(text)} has a space in it: play one word at a time.")
    try:
        word = deal.tiles.spell(text)
    except NotATile as error:
        raise _not_a_word(
            f"{quote(text)} holds {quote(error.character)}, which is not a letter."
        ) from None
    if context.shelf.word_list(deal.word_list).commonness(word) is None:
        raise _not_a_word(f"{quote(text)} is not in the word list.")
    if missing := Counter(word) - Counter(held):
        names = ", ".join(deal.tiles.letters[tile].upper() for tile in missing.elements())
        raise IllegalMove(
            f"{quote(text)} is not in your hand: missing {names}.", code="not_in_hand"
        )
    return word


def show_tiles(deal: LettersDeal, spent: Spelling) -> tuple[Tile, ...]:
    """The hand in its dealt order. Of equal tiles, the first are the used ones."""
    unmarked = Counter(spent)
    shown = []
    for tile in deal.hand:
        shown.append(Tile(deal.tiles.letters[tile], deal.tiles.values[tile], unmarked[tile] > 0))
        unmarked[tile] -= 1
    return tuple(shown)


def playable_words(held: Spelling, deal: LettersDeal, context: Context) -> list[str]:
    words = context.shelf.word_list(deal.word_list)
    return [deal.tiles.write(word) for word in words_in(held, words)]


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


def _not_a_word(message: str) -> IllegalMove:
    return IllegalMove(message, code="not_a_word")

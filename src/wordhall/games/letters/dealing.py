"""Dealing a hand of letters."""

from collections import Counter
from dataclasses import replace

from wordhall.errors import BadInput
from wordhall.games.context import Context, GameSettings
from wordhall.games.letters.model import LettersDeal, LettersOptions, WordsChoice
from wordhall.search.best_hand import words_in
from wordhall.search.hand_kernel import LARGEST_HAND
from wordhall.words.tiles import NotATile, Spelling, TileSet

_DEALS_TRIED = 400


def deal_letters(
    typed: str | None, options: LettersOptions, size: int | None, allowed: range, context: Context
) -> LettersDeal:
    """The typed letters, or tiles that hold a word. No `size` leaves it to the settings."""
    settings = context.word_store.game_settings(options.words)
    choice = WordsChoice(words=options.words, deck=options.deck, hide=options.hide)
    least = settings.hand_size if size is None else size
    check_size(least, allowed)
    if choice.deck is None:
        if typed is None:
            may_grow = size is None or (len(allowed) == 1 and settings.title is not None)
            hand = _draw_playable(least, may_grow, settings, context)
        else:
            hand = read_hand(typed, settings.tiles, allowed)
        facts = settings.tiles, settings.word_list, settings.title
        return LettersDeal(tuple(hand), *facts, choice=choice, chosen_size=size)
    if typed is not None:
        raise BadInput("Choose the letters or a deck, not both.", code="bad_hand")
    from wordhall.games.letters.hiding import deal_from_deck

    sizes = range(least, allowed.stop if size is None else size + 1)
    judge = None if choice.words is None else settings
    deal = deal_from_deck(choice.deck, options, judge, sizes, context)
    return replace(deal, choice=choice, chosen_size=size)


def same_letters(deal: LettersDeal, context: Context) -> LettersDeal:
    """Under today's settings, unless the deal came from other words or other tiles."""
    settings = context.word_store.game_settings()
    if deal.vocabulary is not None or settings.tiles.letters != deal.tiles.letters:
        return deal
    return LettersDeal(deal.hand, settings.tiles, settings.word_list, chosen_size=deal.chosen_size)


def read_hand(text: str, tiles: TileSet, allowed: range) -> Spelling:
    try:
        hand = tiles.spell_hand(text)
    except NotATile as error:
        raise BadInput(
            "The hand {text:quoted} holds {character:quoted}, which is not a letter.",
            code="bad_hand",
            text=text,
            character=error.character,
        ) from None
    check_size(len(hand), allowed)
    return hand


def check_size(size: int, allowed: range) -> None:
    if size not in allowed:
        raise BadInput(
            "A hand has {low} to {high} letters, not {given}."
            if len(allowed) > 1
            else "A hand has {low} letters, not {given}.",
            code="bad_hand",
            low=allowed[0],
            high=allowed[-1],
            given=size,
        )


def _draw_playable(size: int, may_grow: bool, settings: GameSettings, context: Context) -> Spelling:
    tiles, words = settings.tiles, context.word_store.word_list(settings.word_list)
    pouch = tiles.pouch()
    if size > len(pouch):
        raise BadInput("The tile set has only {count} tiles.", code="bad_hand", count=len(pouch))
    for _ in range(_DEALS_TRIED):
        hand = bytes(context.chance.sample(pouch, size))
        if any(words_in(hand, words)):
            return hand
    # Chance seldom deals a word of a class's spelling list, so one is dealt on purpose.
    listed = [word for word, _ in words.graph.entries() if len(word) <= LARGEST_HAND]
    if settings.title is None:
        supply = Counter(pouch)
        listed = [word for word in listed if Counter(word) <= supply]
    if fitting := [word for word in listed if len(word) <= size] or (listed if may_grow else []):
        from wordhall.games.letters.hiding import bury

        word = context.chance.choice(fitting)
        return bury(word, max(size, len(word)), tiles, context.chance)
    raise BadInput(
        "The word list is too small: {deals} deals of {size} letters held no word.",
        code="word_list_too_small",
        deals=_DEALS_TRIED,
        size=size,
    )

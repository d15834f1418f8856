"""Dealing a hand that hides one of a deck's words, with its translation as the clue."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from random import Random

from wordhall.errors import BadInput
from wordhall.games.context import Context, GameSettings
from wordhall.games.letters.model import Hidden, LettersDeal, LettersOptions, Side
from wordhall.words.decks.clues import clue_to
from wordhall.words.decks.deck import Item, Phrase, first_pair
from wordhall.words.files.tables.marks import without_article
from wordhall.words.kana import KANA, hiragana
from wordhall.words.tiles import NotATile, Spelling, TileSet

_ASIDE = re.compile(r"[(\[（][^)\]）]*[)\]）]")
_LATER_MEANINGS = re.compile(r"[,;/、].*")


def deal_from_deck(
    name: str, options: LettersOptions, judge: GameSettings | None, sizes: range, context: Context
) -> LettersDeal:
    """A hand of the smallest of `sizes` that holds the word.

    The deck's words always count. So do those of `judge`, or else of a list in their language.
    """
    from wordhall.words.tile_sets import derive_tiles

    deck, chance = context.word_store.deck(name), context.chance
    needed = deck.find(context.priorities.wanted(name))
    ordered = chain(context.chosen(name, options.items), needed, deck.shuffled(chance))
    items = [item for item in ordered if not item.cloze] or deck.items
    side = options.hide or _usual_side(first_pair(deck.items))
    pairs = [(each.cue, each.response) for each in items]
    if side == "response" and not items[0].is_spelling:
        pairs = [pair[::-1] for pair in pairs]
    language = pairs[0][0].base_language
    texts = [_headword(answer) for answer, _ in pairs]
    judge = judge or context.word_store.settings_in(language)
    if judge is None and any(map(str.isalpha, texts)):
        judge = GameSettings(derive_tiles(texts, language), word_list="")
    words = [_spell(text, judge.tiles) if judge else b"" for text in texts]
    fitting = (at for at, word in enumerate(words) if 2 <= len(word) <= sizes[-1])
    if judge is None or (chosen := next(fitting, None)) is None:
        raise BadInput(
            "The deck {deck:quoted} has no single word of 2 to {most} letters to hide.",
            code="deck_too_small",
            deck=deck.title,
            most=sizes[-1],
        )
    context.priorities.dealt([items[chosen].id])
    word, (answer, prompt) = words[chosen], pairs[chosen]
    if items[chosen].is_spelling:
        clue = clue_to(items[chosen])
        prompt = clue if clue.key else replace(clue, text=f"{answer.text[0]}…")
    hand = bury(word, max(sizes[0], len(word)), judge.tiles, chance)
    held = Counter(hand)
    of_its_tiles = (each for each in words if each and not each.translate(None, hand))
    in_hand = {judge.tiles.write(each) for each in of_its_tiles if Counter(each) <= held}
    hidden = Hidden(judge.tiles.write(word), prompt, answer, items[chosen].id)
    return LettersDeal(
        tuple(hand), judge.tiles, judge.word_list, deck.title, hidden, tuple(sorted(in_hand))
    )


def _usual_side(item: Item) -> Side:
    """The language studied, unless only the other one can be spelled in tiles."""
    return "response" if _has_tiles(item.response) and not _has_tiles(item.cue) else "cue"


def _has_tiles(phrase: Phrase) -> bool:
    if phrase.base_language == "ja":
        return KANA.fullmatch(phrase.reading or phrase.text) is not None
    return phrase.base_language not in ("ko", "zh")


def _headword(phrase: Phrase) -> str:
    """The word itself: "to meet (someone), to see" gives "meet", and Japanese gives its kana."""
    language = phrase.base_language
    text = hiragana(phrase.reading or phrase.text) if language == "ja" else phrase.text
    word = without_article(_ASIDE.sub("", text).strip(" ¡¿~〜").lower(), language)
    return _LATER_MEANINGS.sub("", word).strip(" .…!?~〜。")


def _spell(text: str, tiles: TileSet) -> Spelling:
    with suppress(NotATile):
        return tiles.spell(text)
    return b""


def bury(word: Spelling, size: int, tiles: TileSet, chance: Random) -> Spelling:
    """The word among random tiles, in an order that does not give it away."""
    hand = [*word, *chance.choices(tiles.pouch() or word, k=size - len(word))]
    for _ in range(20):
        chance.shuffle(hand)
        if word not in bytes(hand):
            break
    return bytes(hand)

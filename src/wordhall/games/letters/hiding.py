"""Dealing a hand that hides one of a deck's words, with its translation as the clue."""

import re
from collections import Counter
from contextlib import suppress
from random import Random

from wordhall.errors import BadInput, quote
from wordhall.games.context import Context, HouseRules
from wordhall.games.letters.model import Hidden, LettersDeal, Side
from wordhall.words.deck import Item, Phrase
from wordhall.words.tiles import NotATile, Spelling, TileSet

_WITHOUT_ALPHABET = {"ja", "ko", "zh"}
_ASIDE = re.compile(r"[(\[（][^)\]）]*[)\]）]")
_LATER_MEANINGS = re.compile(r"[,;/、].*")
_ARTICLES = {
    "en": "(?:to|an?|the) ",
    "es": "(?:el|la|los|las|una?) ",
    "fr": "(?:le|la|les|une?|des|se) |[ls]['’]",
    "de": "(?:der|die|das|eine?|sich) ",
    "nl": "(?:de|het|een) ",
    "it": "(?:il|lo|la|i|gli|le|un[ao]?) |l['’]",
    "pt": "(?:[oa]s?|uma?) ",
}


def deal_from_deck(
    name: str, side: Side | None, judge: HouseRules | None, sizes: range, context: Context
) -> LettersDeal:
    """A hand of the smallest of `sizes` that holds the word.

    The deck's words always count. So do those of `judge`, or else of a list in their language.
    """
    from wordhall.words.tile_sets import derive_tiles

    deck, chance = context.shelf.deck(name), context.chance
    items = chance.sample(deck.items, len(deck.items))
    side = side or _usual_side(deck.items[0])
    pairs = [(each.cue, each.response) for each in items]
    if side == "response":
        pairs = [pair[::-1] for pair in pairs]
    language = _language(pairs[0][0])
    texts = [_headword(answer) for answer, _ in pairs]
    judge = judge or context.shelf.rules_in(language)
    if judge is None and any(map(str.isalpha, texts)):
        judge = HouseRules(derive_tiles(texts, language), word_list="")
    words = [_spell(text, judge.tiles) if judge else b"" for text in texts]
    fitting = (at for at, word in enumerate(words) if 2 <= len(word) <= sizes[-1])
    if judge is None or (chosen := next(fitting, None)) is None:
        raise BadInput(
            f"The deck {quote(deck.title)} has no single word of 2 to {sizes[-1]} letters to hide.",
            code="deck_too_small",
        )
    word, (answer, prompt) = words[chosen], pairs[chosen]
    hand = bury(word, max(sizes[0], len(word)), judge.tiles, chance)
    held = Counter(hand)
    of_its_tiles = (each for each in words if each and not each.translate(None, hand))
    in_hand = {judge.tiles.write(each) for each in of_its_tiles if Counter(each) <= held}
    hidden = Hidden(judge.tiles.write(word), prompt, answer)
    return LettersDeal(
        tuple(hand), judge.tiles, judge.word_list, deck.title, hidden, tuple(sorted(in_hand))
    )


def _usual_side(item: Item) -> Side:
    """The language studied, unless only the other one has an alphabet."""
    cue, response = (_language(side) in _WITHOUT_ALPHABET for side in (item.cue, item.response))
    return "response" if cue and not response else "cue"


def _language(phrase: Phrase) -> str:
    return phrase.language.partition("-")[0]


def _headword(phrase: Phrase) -> str:
    """The word itself: "to meet (someone), to see" gives "meet", and Japanese gives its kana."""
    language = _language(phrase)
    text = phrase.reading or phrase.text if language == "ja" else phrase.text
    text = _LATER_MEANINGS.sub("", _ASIDE.sub("", text)).strip(" .…!?¡¿~〜。").lower()
    article = re.match(_ARTICLES.get(language, ""), text)
    return text[article.end() :] if article else text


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

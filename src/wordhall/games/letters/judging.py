"""Which words a hand may play."""

from collections import Counter

from wordhall.errors import IllegalMove
from wordhall.games.context import Context
from wordhall.games.letters.model import Finish, LettersDeal, LettersMove, PlayWord
from wordhall.search.best_hand import words_in
from wordhall.words.commonness import Commonness
from wordhall.words.graph_kernel import LONGEST_WORD
from wordhall.words.tiles import NotATile, Spelling
from wordhall.words.word_list import WordList

_LONGEST_TEXT = 4 * LONGEST_WORD


def judge_word(text: str, held: Spelling, deal: LettersDeal, context: Context) -> Spelling:
    """The tiles of a word that is in the list and in the hand. Raises `IllegalMove` otherwise."""
    text = text.strip()
    if not text:
        raise IllegalMove("Type a word first.", code="not_a_word")
    if len(text) > _LONGEST_TEXT:
        raise IllegalMove("{word:quoted} is too long to be a word.", code="not_a_word", word=text)
    if len(text.split()) > 1:
        raise IllegalMove(
            "{word:quoted} has a space in it: play one word at a time.",
            code="not_a_word",
            word=text,
        )
    try:
        word = deal.tiles.spell(text)
    except NotATile as error:
        raise IllegalMove(
            "{word:quoted} holds {character:quoted}, which is not a letter.",
            code="not_a_word",
            word=text,
            character=error.character,
        ) from None
    if deal.tiles.write(word) not in deal.deck_words and not (
        deal.word_list and context.word_store.word_list(deal.word_list).commonness(word)
    ):
        raise IllegalMove("{word:quoted} is not in the word list.", code="not_a_word", word=text)
    if missing := Counter(word) - Counter(held):
        letters = [deal.tiles.letters[tile].upper() for tile in missing.elements()]
        raise IllegalMove(
            "{text:quoted} is not in your hand: missing {letters}.",
            code="not_in_hand",
            text=text,
            letters=letters,
        )
    return word


def words_of(deal: LettersDeal, context: Context) -> WordList:
    """A list that holds every word that the deal's hand may play."""
    if not deal.deck_words:
        return context.word_store.word_list(deal.word_list)
    words: dict[Spelling, int] = {}
    if deal.word_list:
        listed = context.word_store.word_list(deal.word_list)
        words = {word: listed.graph.commonness(word) for word in words_in(bytes(deal.hand), listed)}
    words |= dict.fromkeys(map(deal.tiles.spell, deal.deck_words), Commonness.EVERYDAY)
    return WordList.build(deal.tiles, words)


def legal_moves(held: Spelling, deal: LettersDeal, context: Context) -> list[LettersMove]:
    words = words_in(held, words_of(deal, context))
    return [Finish(), *(PlayWord(deal.tiles.write(word)) for word in words)]

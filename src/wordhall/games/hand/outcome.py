"""Scoring a word, and the best outcome of a hand."""

from wordhall.games.letters.model import Play, Solution
from wordhall.search.best_hand import best_outcomes
from wordhall.search.hand_kernel import word_points
from wordhall.words.tiles import Spelling, TileSet
from wordhall.words.word_list import WordList


def score_word(word: Spelling, tiles: TileSet, hand_size: int) -> Play:
    return Play(tiles.write(word), word_points(tiles.value(word), len(word), hand_size))


def solve_hand(hand: Spelling, words: WordList, tiles: TileSet, steps: int = 0) -> Solution:
    best, common = best_outcomes(hand, words, tiles, steps)
    return Solution.of(best, common, tiles)

"""Plain classes and functions for people who build their own tile game."""

from wordhall.scrabble import data
from wordhall.scrabble.board import Board
from wordhall.scrabble.dictionary import Dictionary
from wordhall.scrabble.player import Player
from wordhall.scrabble.scrabble import Scrabble
from wordhall.scrabble.tile_bag import TileBag
from wordhall.scrabble.word_values import calc_word_value, load_word_dictionary, max_word_value

__all__ = [
    "Board",
    "Dictionary",
    "Player",
    "Scrabble",
    "TileBag",
    "calc_word_value",
    "data",
    "load_word_dictionary",
    "max_word_value",
]

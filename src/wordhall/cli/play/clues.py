"""A deck's hidden word, in the terminal's hand and draw games."""

from typing import Any

from wordhall.cli.sources import chosen_deck, chosen_word_store
from wordhall.games.letters.model import Clue


def letters_arguments(deck: str | None, hide: str | None, **words: str | None) -> dict[str, Any]:
    word_store = chosen_word_store(**words)
    return {
        "words": word_store.words,
        "values": word_store.tiles.letter_values(),
        "deck": None if deck is None else chosen_deck(deck),
        "hide": hide,
    }


def show_clue(clue: Clue | None) -> None:
    if clue:
        print(f"A word of {clue.length} letters is hidden here. Its clue: {clue.prompt.text}")


def show_answer(clue: Clue | None) -> None:
    if clue and clue.answer:
        lead = "You found the hidden word" if clue.found else "The hidden word"
        print(f"{lead}: {clue.word} ({clue.answer.text} - {clue.prompt.text})")

"""`wordhall play draw`."""

from collections.abc import Sequence
from typing import Any

from wordhall.cli.play.clues import letters_arguments, show_answer, show_clue
from wordhall.cli.running import tell
from wordhall.cli.terminal import ask
from wordhall.errors import IllegalMove
from wordhall.games.letters.model import Play
from wordhall.library.letters import DrawGame


def run(letters: str | None, **options: Any) -> None:
    game = DrawGame(letters, **letters_arguments(**options))
    print("Letters drawn:", ", ".join(tile.letter.upper() for tile in game.tiles))
    show_clue(game.clue)
    while not game.over and (word := ask("Form a valid word: ")):
        try:
            game.play(word)
        except IllegalMove as refusal:
            tell(f"{refusal} Try again, or give up with an empty line.")
    best = game.finish()
    print("Word chosen:", _valued(game.plays))
    print("Optimal word possible:", _valued(best.plays))
    print(f"You scored: {game.percent:.1f}")
    show_answer(game.clue)


def _valued(plays: Sequence[Play]) -> str:
    return f"{plays[0].word.upper()} (value: {plays[0].points})" if plays else "none (value: 0)"

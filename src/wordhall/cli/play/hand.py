"""`wordhall play hand`."""

from typing import Any

from wordhall.cli.play.clues import letters_arguments, show_answer, show_clue
from wordhall.cli.running import tell
from wordhall.cli.terminal import ask, list_plays
from wordhall.errors import IllegalMove
from wordhall.library.letters import HandGame


def run(letters: str | None, size: int | None, **options: Any) -> None:
    game = HandGame(letters, size=size, **letters_arguments(**options))
    print("Make words from your letters. An empty line ends the hand.")
    show_clue(game.clue)
    while not game.over:
        print("\nLetters:", "  ".join(f"{tile.letter.upper()}:{tile.value}" for tile in game.tiles))
        word = ask("Word: ")
        if not word:
            break
        try:
            game.play(word)
        except IllegalMove as refusal:
            tell(str(refusal))
        else:
            print(f"{game.plays[-1].word} scores {game.plays[-1].points}. Total: {game.total}")
    best = game.finish()
    print(f"\nYour total: {game.total} ({list_plays(game.plays)})")
    print(f"Best possible: {best.total} ({list_plays(best.plays)})")
    if best.common is not None:
        print(f"Best with common words: {best.common_total} ({list_plays(best.common)})")
    show_answer(game.clue)
    if game.total == best.total > 0:
        print("You played this hand perfectly.")

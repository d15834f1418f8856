"""`wordhall play memory`."""

import shutil
import sys
import time
import unicodedata

from wordhall.cli.running import tell
from wordhall.cli.sources import chosen_deck
from wordhall.cli.terminal import ask
from wordhall.errors import IllegalMove
from wordhall.games.memory.review import MemoryReview
from wordhall.games.memory.view import DownCard, EffectCard, MemoryView, WordCard
from wordhall.library.memory import MemoryGame, deck_of
from wordhall.words.decks.deck import Phrase

_CLEAR_SCREEN = "\x1b[H\x1b[2J"


def run(
    deck: str, pairs: int | None, effects: int, seconds: int | None, script: str, seed: int | None
) -> None:
    chosen = deck_of(chosen_deck(deck))
    game = MemoryGame(chosen, pairs=pairs, effects=effects, move_seconds=seconds, seed=seed)
    while not game.over:
        _show(game.view, script)
        if not _take_flip(game):
            return
    view = game.view
    _show(view, script)
    print("You won!" if view.result == "won" else "Out of time: you lost.")
    if view.review:
        _show_review(view, view.review, script)


def _take_flip(game: MemoryGame) -> bool:
    """False at the end of input."""
    view = game.view
    prompt = f"Card ({view.move_seconds} seconds): " if view.deadline else "Card: "
    while (typed := ask(prompt, view.deadline)) is not None:
        if game.over:
            return True
        if not (typed.isdecimal() and len(typed) < 9):
            tell("Type a card's number.")
            continue
        try:
            game.flip(int(typed) - 1)
            return True
        except IllegalMove as refusal:
            tell(str(refusal))
    return False


def _show(view: MemoryView, script: str) -> None:
    # Old boards must not stay on the screen to be looked up.
    print(_CLEAR_SCREEN if sys.stdout.isatty() else "\n", end="")
    cells = [f"{number:>2} {_face(card, script)}" for number, card in enumerate(view.cards, 1)]
    width = max(18, shutil.get_terminal_size().columns // 4)
    per_row = max(1, shutil.get_terminal_size().columns // width)
    for start in range(0, len(cells), per_row):
        row = cells[start : start + per_row]
        print("".join(cell + " " * max(1, width - _width(cell)) for cell in row).rstrip())
    facts = [f"Pairs {view.pairs_found} of {view.pairs}", f"flips {view.flips}"]
    if view.started_at is not None:
        facts.append(f"played {(view.ended_at or time.time()) - view.started_at:.0f} s")
    facts += [f"longer time for {view.longer_moves} moves"] if view.longer_moves else []
    facts += [f"retries {view.retries}"] if view.retries else []
    print(", ".join(facts))
    if view.mismatch:
        shown = (f"{each.position + 1} {_written(each.card, script)}" for each in view.mismatch)
        print("No match:", " and ".join(shown))
    if view.match:
        print(
            "Match:", _written(view.match.cue, script), "=", _written(view.match.response, script)
        )
        for sentence in view.match.sentences:
            print(*(_written(each, script) for each in (sentence.cue, sentence.response) if each))
    if view.note:
        print(view.note)


def _show_review(view: MemoryView, review: MemoryReview, script: str) -> None:
    print(f"Moves: {view.moves}; par is {review.par:.1f}.")
    print(f"Mismatches: {review.unlucky} by bad luck, {review.forgotten} by forgetting.")
    for missed in review.missed:
        cue, response = (_written(side, script) for side in (missed.item.cue, missed.item.response))
        print(f"Look again at {cue} = {response}")


def _face(card: DownCard | WordCard | EffectCard, script: str) -> str:
    if isinstance(card, WordCard):
        return _written(card, script) + " ✓" * card.matched
    return f"[{card.effect.title()}]" if isinstance(card, EffectCard) else "···"


def _written(word: WordCard | Phrase, script: str) -> str:
    if not word.text:
        return f"(picture {word.picture[:4]})" if word.picture else "(a sound)"
    if script == "readings" and word.reading not in (None, word.text):
        return f"{word.text} ({word.reading})"
    return {"kana": word.reading, "romaji": word.romaji}.get(script) or word.text


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)

"""`wordhall play connect`."""

import re

from wordhall.bots.connect.review import ConnectReview
from wordhall.cli.running import tell
from wordhall.cli.terminal import ask
from wordhall.errors import IllegalMove
from wordhall.games.connect.board import Ends, Variant
from wordhall.games.connect.model import ConnectView
from wordhall.library.connect import ConnectGame

_MOVE = re.compile(r"[abc]?(\d{1,9})[\s,-]+[abc]?(\d{1,9})", re.IGNORECASE)


def run(
    letters: str | None, size: int | None, variant: Variant, against: str, second: bool
) -> None:
    game = ConnectGame(letters, size=size, variant=variant)
    bot_seat = None if against == "human" else int(not second)
    names = ["Player 1", "Player 2"] if bot_seat is None else ["You", "You"]
    if bot_seat is not None:
        names[bot_seat] = f"The {against} bot"
    print("Join two letters of different kinds, such as 1 2. Whoever has no move loses.")
    if variant == "circle":
        print("The letters stand on a circle, and lines may not cross.")
    print('"?" lists the legal moves, and "resign" gives up.')
    while not game.over:
        seat = game.view.to_move
        if seat == bot_seat:
            game.play_bot(against)
            print(f"{names[seat]} joins {_name(game.view, game.view.lines[-1])}.")
        elif not _take_turn(game, "Your move: " if bot_seat is not None else f"{names[seat]}: "):
            return
    view = game.view
    print(f"\n{_board(view)}\n{names[view.winner or 0]} won.")
    print(*_lessons(view, game.review(), names), sep="\n")


def _take_turn(game: ConnectGame, prompt: str) -> bool:
    """False at the end of input."""
    view = game.view
    print(f"\n{_board(view)}")
    while (typed := ask(prompt)) is not None:
        if typed.lower() == "resign":
            game.resign()
            return True
        if typed == "?":
            print(*(_name(view, move.ends) for move in view.legal_moves), sep="  ")
        elif not (numbers := _MOVE.fullmatch(typed)):
            tell("Type the numbers of two letters, such as 1 2.")
        else:
            try:
                game.play(int(numbers[1]), int(numbers[2]))
                return True
            except IllegalMove as refusal:
                tell(str(refusal))
    return False


def _name(view: ConnectView, ends: Ends) -> str:
    return "-".join(f"{view.letters[end - 1].upper()}{end}" for end in ends)


def _board(view: ConnectView) -> str:
    letters = " ".join(f"{node.type.upper()}{node.id}" for node in view.nodes)
    lines = "  ".join(_name(view, ends) for ends in view.lines) or "none"
    return f"Letters: {letters}\nLines: {lines}"


def _lessons(view: ConnectView, review: ConnectReview, names: list[str]) -> list[str]:
    if review.classic_length is not None:
        moves = "1 move" if review.classic_length == 1 else f"{review.classic_length} moves"
        return [f"A classic game on this board always lasts {moves}."]
    lessons = [
        f"{names[point.seat]} gave the win away at move {point.move}, "
        f"{_name(view, view.lines[point.move - 1])}; {_name(view, point.better)} was better."
        for point in review.turning_points
    ]
    if (last := review.verdicts[-1]).exact and last.winner != view.winner:
        lessons.append(f"{names[last.winner]} resigned a won position.")
    solved_from = next((n for n, verdict in enumerate(review.verdicts) if verdict.exact), None)
    if solved_from is None:
        return ["This board is too large to solve."]
    if solved_from:
        lessons.append(f"Up to move {solved_from} the board was too large to solve.")
    return lessons or ["The win never changed hands."]

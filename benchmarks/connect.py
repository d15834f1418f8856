"""The circle solver beside a plain memoised search, and the largest board solved in a second."""

from functools import cache
from pathlib import Path
from random import Random

from benchmarks.measure import duration, header, row, timed
from wordhall.bots.connect.circle import CircleSolver
from wordhall.games.connect.board import exclude, open_lines

BOARDS = 10


def boards(size: int) -> list[str]:
    chance = Random(size)
    return ["".join(chance.choices("abc", k=size)) for _ in range(BOARDS)]


def plain_winning_moves(letters: str) -> int:
    """Positions are bit sets of the open lines, and a search ends at its first winning move."""
    lines = open_lines(letters, "circle")
    spared = [
        sum(1 << n for n, other in enumerate(lines) if not exclude(letters, "circle", line, other))
        for line in lines
    ]

    @cache
    def wins(position: int) -> bool:
        untried = position
        while untried:
            move = untried.bit_length() - 1
            if not wins(position & spared[move]):
                return True
            untried ^= 1 << move
        return False

    return sum(not wins(position) for position in spared)


def winning_moves(letters: str) -> int:
    solver = CircleSolver(letters, steps=1 << 40)
    return sum(solver.wins([line]) is False for line in solver.lines)


def is_solved_in_a_second(letters: str) -> bool:
    seconds, verdict = timed(lambda: CircleSolver(letters, steps=20_000_000).wins())
    return verdict is not None and seconds <= 1


def run(word_file: Path | None) -> None:
    ours, our_counts = timed(list, map(winning_moves, boards(14)))
    theirs, their_counts = timed(list, map(plain_winning_moves, boards(14)))
    if our_counts != their_counts:
        raise SystemExit("The two searches disagree.")
    header("Every first move of 14 letters", "Wordhall, mean", "Plain search, mean", "Ratio")
    times = duration(ours / BOARDS), duration(theirs / BOARDS)
    row(f"{BOARDS} boards", *times, f"{theirs / ours:.0f}×")
    print()
    header("Letters", f"Of {BOARDS} boards, solved in a second")
    for size in range(18, 51):
        solved = sum(map(is_solved_in_a_second, boards(size)))
        row(size, solved)
        if 2 * solved < BOARDS:
            break

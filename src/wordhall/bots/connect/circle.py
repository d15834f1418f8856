"""Who wins a position of Letter Connect's circle variant."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random

from wordhall.games.connect.board import Ends, exclude, open_lines
from wordhall.search.exclusion_kernel import ExclusionGame

# About a second. Steps are counted instead of time, so that a busy machine gives the same verdict.
STEPS = 3_000_000


class CircleSolver:
    """Answers for the position after `drawn`, and later ones. Its searches share `steps`."""

    def __init__(self, letters: str, drawn: Sequence[Ends] = (), steps: int = STEPS) -> None:
        self.lines, self._exclusions = _exclusions(
            letters, open_lines(letters, "circle", (*drawn,))
        )
        self._numbers = {line: number for number, line in enumerate(self.lines)}
        self._game = ExclusionGame(self._exclusions, steps)

    def wins(self, after: Iterable[Ends] = ()) -> bool | None:
        """Whether the player to move wins once these lines are drawn. None if it is too hard."""
        return self._game.wins(self._open_after(after))

    def estimate(self, after: Iterable[Ends], rounds: int, chance: Random) -> float:
        """How often the player to move wins sampled games."""
        return self._game.chance_to_win(self._open_after(after), rounds, chance.getrandbits(64))

    def _open_after(self, lines: Iterable[Ends]) -> int:
        moves = (1 << len(self.lines)) - 1
        for line in lines:
            moves &= ~self._exclusions[self._numbers[line]]
        return moves


@lru_cache(maxsize=8)
def _exclusions(letters: str, lines: tuple[Ends, ...]) -> tuple[list[Ends], list[int]]:
    """The lines, those that rule out most first as they settle a game soonest, with their bits."""
    rivals = {
        line: [other for other in lines if exclude(letters, "circle", line, other)]
        for line in lines
    }
    ordered = sorted(lines, key=lambda line: -len(rivals[line]))
    bits = {line: 1 << number for number, line in enumerate(ordered)}
    return ordered, [sum(map(bits.__getitem__, rivals[line])) for line in ordered]

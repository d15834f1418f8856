"""Which lines may be drawn. Letters are numbered from 1, and a line is its two ends, low first."""

from functools import lru_cache
from itertools import combinations
from typing import Literal

from wordhall.errors import IllegalMove

KINDS = "abc"
BOARD_SIZES = range(3, 51)

Variant = Literal["classic", "circle"]
Ends = tuple[int, int]


def doubled_end(letters: str, one: Ends, other: Ends) -> int | None:
    """The letter that the two lines would both join to the same kind, if any.

    With three kinds, this also keeps a letter to two lines and a line from being drawn twice.
    """
    for end, far in (one, one[::-1]):
        if end in other and letters[far - 1] == letters[sum(other) - end - 1]:
            return end
    return None


def cross(one: Ends, other: Ends) -> bool:
    return one[0] < other[0] < one[1] < other[1] or other[0] < one[0] < other[1] < one[1]


def exclude(letters: str, variant: Variant, one: Ends, other: Ends) -> bool:
    """Whether drawing either line rules out the other."""
    if one[0] in other or one[1] in other:
        return doubled_end(letters, one, other) is not None
    return variant == "circle" and cross(one, other)


@lru_cache(maxsize=512)
def open_lines(letters: str, variant: Variant, drawn: tuple[Ends, ...] = ()) -> tuple[Ends, ...]:
    """The legal moves."""
    if not drawn:
        pairs = combinations(range(1, len(letters) + 1), 2)
        return tuple(ends for ends in pairs if letters[ends[0] - 1] != letters[ends[1] - 1])
    before = open_lines(letters, variant, drawn[:-1])
    return tuple(ends for ends in before if not exclude(letters, variant, ends, drawn[-1]))


def check_line(letters: str, variant: Variant, drawn: tuple[Ends, ...], ends: Ends) -> None:
    """Raises `IllegalMove`, naming the rule that the line breaks."""

    def name(end: int) -> str:
        return f"{letters[end - 1].upper()}{end}"

    if ends[0] < 1 or ends[1] > len(letters):
        raise IllegalMove(
            "The letters are numbered 1 to {count}.", code="no_such_letter", count=len(letters)
        )
    if ends[0] == ends[1]:
        raise IllegalMove("A line joins two different letters.", code="same_letter")
    if letters[ends[0] - 1] == letters[ends[1] - 1]:
        raise IllegalMove("Two letters of the same kind cannot be joined.", code="same_kind")
    if ends in drawn:
        raise IllegalMove("Those two letters are already joined.", code="already_joined")
    for end in ends:
        if sum(end in line for line in drawn) == 2:
            raise IllegalMove(
                "{letter} has two lines, the most allowed.", code="two_lines", letter=name(end)
            )
    for line in drawn:
        if (doubled := doubled_end(letters, ends, line)) is not None:
            raise IllegalMove(
                "{letter} is joined to {other}, and a letter cannot have two lines to the same "
                "kind.",
                code="same_kind_twice",
                letter=name(doubled),
                other=name(sum(line) - doubled),
            )
    for line in drawn:
        if exclude(letters, variant, ends, line):
            raise IllegalMove(
                "Lines may not cross, and this crosses the one from {start} to {end}.",
                code="crossing",
                start=name(line[0]),
                end=name(line[1]),
            )


def classic_length(letters: str) -> int:
    """How many moves a classic game lasts, whatever is played."""
    return sum(min(pair) for pair in combinations(map(letters.count, KINDS), 2))

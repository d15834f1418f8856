"""Letter Connect's rules, written apart from the product's, to check them against."""

from functools import cache
from itertools import combinations


def is_legal(letters, lines, one, other, circle=False):
    if not (1 <= one <= len(letters) and 1 <= other <= len(letters)):
        return False
    for end, far in ((one, other), (other, one)):
        kinds = [letters[a + b - end - 1] for a, b in lines if end in (a, b)]
        if len(kinds) == 2 or letters[far - 1] in (letters[end - 1], *kinds):
            return False
    between = set(range(min(one, other) + 1, max(one, other)))
    apart = [set(line) for line in lines if not {one, other} & set(line)]
    return not (circle and any(len(line & between) == 1 for line in apart))


def legal_lines(letters, lines, circle=False):
    pairs = combinations(range(1, len(letters) + 1), 2)
    return [pair for pair in pairs if is_legal(letters, lines, *pair, circle)]


@cache
def mover_wins(letters, lines=frozenset()):
    """In the circle variant."""
    return any(
        not mover_wins(letters, lines | {line}) for line in legal_lines(letters, lines, True)
    )

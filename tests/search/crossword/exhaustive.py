"""A slow and plain play generator to hold the engine against, and random cases for the two."""

from collections import Counter
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from wordhall.games.crossword.board import Board
from wordhall.search.crossword.grid import BLANK, PREMIUMS
from wordhall.words.tiles import TileSet
from wordhall.words.word_list import WordList

SQUARES = list(product(range(15), repeat=2))
ACROSS, DOWN = (0, 1), (1, 0)
LETTERS = ["a", "ch", "ñ", "ll", "ß", "か", *"bdefgijkmnopqrstuvwxyz"]
LETTERS += "абвгдежзийклмнопрстуфхцчшщъыьэюяαβγ"


class Case(NamedTuple):
    board: Board
    rack: bytes
    words: WordList
    rarest: int


def every_play(case):
    """The score of each play, which is a set of (square, code)."""
    lying = {square: code for square, code in zip(SQUARES, case.board.squares, strict=True) if code}
    words = {
        bytes(tile + 1 for tile in spelling)
        for spelling, level in case.words.graph.entries()
        if level <= case.rarest
    }
    spans = {length: list(spans_of(length, lying)) for length in set(map(len, words))}
    plays = {}
    for word in words:
        for span in spans[len(word)]:
            letters = dict(zip(span, word, strict=True))
            if any(lying[at] & ~BLANK != letters[at] for at in span if at in lying):
                continue
            needed = {at: code for at, code in letters.items() if at not in lying}
            for new in ways_to_lay(needed, case.rack):
                both = lying | new
                formed = {run(both, at, step) for at in new for step in (ACROSS, DOWN)}
                formed = [each for each in formed if len(each) > 1]
                if formed and all(bytes(both[at] & ~BLANK for at in f) in words for f in formed):
                    score = sum(points(each, both, new, case.board.tiles) for each in formed)
                    plays[frozenset(new.items())] = score + 50 * (len(new) == 7)
    return plays


def spans_of(length, lying):
    """Lines of squares where a whole word could go."""
    touching = {(r + dr, c + dc) for r, c in lying for dr, dc in (ACROSS, DOWN, (0, -1), (-1, 0))}
    for (row, column), (down, across) in product(SQUARES, (ACROSS, DOWN)):
        before, *span, after = [
            (row + down * step, column + across * step) for step in range(-1, length + 1)
        ]
        new = set(span) - lying.keys()
        fits = max(span[-1]) < 15 and before not in lying and after not in lying
        if fits and len(new) <= 7 and new & (touching or {(7, 7)}):
            yield span


def ways_to_lay(needed, rack):
    held = Counter(rack)
    if (Counter(needed.values()) - held).total() > held[BLANK]:
        return
    for count in range(held[BLANK] + 1):
        for blanks in combinations(needed, count):
            if Counter(code for at, code in needed.items() if at not in blanks) <= held:
                yield {at: code + BLANK * (at in blanks) for at, code in needed.items()}


def run(tiles, square, step):
    (row, column), (down, across) = square, step
    while (row - down, column - across) in tiles:
        row, column = row - down, column - across
    squares = []
    while (row, column) in tiles:
        squares.append((row, column))
        row, column = row + down, column + across
    return tuple(squares)


def points(squares, codes, new, tiles):
    total, factor = 0, 1
    for row, column in squares:
        code = codes[row, column]
        premium = PREMIUMS[row][column] if (row, column) in new else "."
        total += (0 if code > BLANK else tiles.values[code - 1]) * {"l": 2, "L": 3}.get(premium, 1)
        factor *= {"w": 2, "W": 3}.get(premium, 1)
    return total * factor


def random_case(seed):
    """Words use a few tiles from anywhere in the set, so that they meet often."""
    random = Random(seed)
    size = random.choice([2, 5, 26, 33, 40, 63])
    values = [random.choice([0, 1, 1, 2, 4, 10, 100]) for _ in range(size)]
    tiles = TileSet("und", tuple(LETTERS[:size]), (3,) * size, tuple(values))
    used = [size - 1, *random.sample(range(size), min(size, random.randint(2, 6)))]
    lengths = [1, 15, 15, 16, *random.choices([2, 2, 2, 3, 3, 4, 5, 7, 7, 8, 9, 12], k=30)]
    levels = {bytes(random.choices(used, k=n)): random.randint(1, 6) for n in lengths}

    squares, missing = bytearray(225), []
    for _ in range(random.choice([0, 1, 1, 2, 4, 8, 20])):
        # A word, perhaps with holes to fill. Where it meets others, phonies come about.
        word = random.choice([word for word in levels if len(word) <= 15])
        holes = random.sample(range(len(word)), random.randint(0, min(7, len(word) - 1)))
        line, first = random.choice([0, 14, *range(15)]), random.randint(0, 15 - len(word))
        along, between = random.choice([(1, 15), (15, 1)])
        missing = [word[place] for place in holes]
        for place in set(range(len(word))) - set(holes):
            code = word[place] + 1 + BLANK * (random.random() < 0.1)
            squares[between * line + along * (first + place)] = code

    rack = [BLANK] * random.randint(0, 2) + [t + 1 for t in missing + random.choices(used, k=7)]
    rack = rack[: random.choice([1, 2, 4, 6, 7, 7, 7, 7, 7])]
    random.shuffle(rack)
    board = Board(tiles, bytes(squares))
    return Case(board, bytes(rack), WordList.build(tiles, levels), random.choice([6, 6, 3]))

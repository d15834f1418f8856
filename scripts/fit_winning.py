"""Fit the chance of winning to the expert bot's games against itself.

Run `python -m scripts.fit_winning`. It rewrites `search/crossword/winning.json`.
"""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterator

import wordhall
from wordhall.search.crossword.engine import unpack
from wordhall.search.crossword.playout_kernel import Playout
from wordhall.search.crossword.winning_kernel import CURVES
from wordhall.words.word_list import WordList

GAMES = 30_000
_FEWEST_POSITIONS, _STEPS, _PRIOR = 2000, 12, 1e-3

Outcomes = Counter[tuple[int, float]]
"""How often each lead ended in a win (1), a tie (0.5) or a loss (0)."""


def self_play(seeds: range, words: WordList | None = None) -> Iterator[tuple[int, int, float]]:
    """Before each turn: the mover's lead, the tiles left, and how the game ended for them."""
    empty = wordhall.crossword_position(words=words)
    playout = Playout(empty.engine.finder(empty.board.squares), empty.engine.bag)
    for seed in seeds:
        first, second = playout.play_game(seed, True, True)
        lead, left, won = 0, len(empty.engine.bag), (1 + (first > second) - (first < second)) / 2
        for start, tiles, score in playout.trace_game(seed, (True, True)):
            yield lead, left, won
            lead, won = -lead - score, 1 - won
            left -= len(unpack(tiles)) if start >= 0 else 0


def fit(outcomes: Outcomes) -> tuple[float, float]:
    """Logistic regression on the lead, by Newton's method."""
    base = slope = 0.0
    for _ in range(_STEPS):
        pull = pull_lead = 0.0
        weight, weight_lead, weight_square = _PRIOR, 0.0, _PRIOR
        for (lead, won), count in outcomes.items():
            chance = (1 + math.tanh((base + slope * lead) / 2)) / 2
            miss, doubt = count * (won - chance), count * chance * (1 - chance)
            pull, pull_lead = pull + miss, pull_lead + miss * lead
            weight, weight_lead = weight + doubt, weight_lead + doubt * lead
            weight_square += doubt * lead**2
        determinant = weight * weight_square - weight_lead**2
        base += (weight_square * pull - weight_lead * pull_lead) / determinant
        slope += (weight * pull_lead - weight_lead * pull) / determinant
    return round(base / slope, 1), round(1 / slope, 1)


def pooled(by_tiles: dict[int, Outcomes], tiles: int) -> Outcomes:
    """With its neighbours, where it has few positions; and the opening, where no one leads."""
    found, reach = Outcomes(), 0
    while found.total() < _FEWEST_POSITIONS or len(found) < 100:
        found = sum((by_tiles[n] for n in range(tiles - reach, tiles + reach + 1)), Outcomes())
        reach += 1
    return found


def main() -> None:
    by_tiles: dict[int, Outcomes] = defaultdict(Counter)
    for lead, left, won in self_play(range(GAMES)):
        by_tiles[left][lead, won] += 1
    curves = [fit(pooled(by_tiles, tiles)) for tiles in range(1, max(by_tiles) + 1)]
    CURVES.write_text(json.dumps(curves) + "\n")


if __name__ == "__main__":
    main()

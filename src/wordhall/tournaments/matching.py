"""Choosing pairs among players."""

from collections import Counter
from collections.abc import Iterable, Mapping

from wordhall.tournaments.pairings import Pairing

Pair = tuple[str, str]


class Meetings:
    """How often each two players have been paired, whoever went first."""

    def __init__(self, pairings: Iterable[Pairing]) -> None:
        self._firsts = Counter((it.first, it.second) for it in pairings)

    def __getitem__(self, pair: Pair) -> int:
        return self._firsts[pair] + self._firsts[pair[1], pair[0]]

    def lead(self, one: str, other: str) -> int:
        """How much more often `one` has gone first when these two met."""
        return self._firsts[one, other] - self._firsts[other, one]


def cheapest_pairs(costs: Mapping[Pair, int]) -> list[Pair]:
    """As many of these as can be had with nobody in two, at the least cost in all."""
    import networkx as nx

    # By number, as the order of a set of texts differs from one process to the next.
    players = [*dict.fromkeys(player for pair in costs for player in pair)]
    numbers, most = {it: n for n, it in enumerate(players)}, max(costs.values(), default=0) + 1
    graph: nx.Graph[int] = nx.Graph()
    graph.add_weighted_edges_from((numbers[a], numbers[b], most - costs[a, b]) for a, b in costs)
    chosen = nx.max_weight_matching(graph, maxcardinality=True)
    return [(players[one], players[other]) for one, other in chosen]

"""Games between the bots that the compiled game loop can stand in for."""

from collections.abc import Iterator, Sequence
from random import Random

from wordhall.bots.bot import Bot
from wordhall.bots.crossword.simple import ExpertBot, GreedyBot
from wordhall.games.context import Context, WordStore
from wordhall.games.crossword.board import Board, Placement
from wordhall.games.crossword.dealing import CrosswordOptions, deal_racks
from wordhall.games.crossword.gcg.traces import Trace, TraceWriter
from wordhall.games.crossword.plain_position import engine_for
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.games.crossword.state import CrosswordState
from wordhall.games.crossword.view import show
from wordhall.games.interface import Onlooker
from wordhall.search.crossword.engine import Found, full_bag, unpack
from wordhall.search.crossword.grid import SIZE
from wordhall.search.crossword.playout_kernel import Playout
from wordhall.words.commonness import Commonness

_BY_EQUITY: dict[type[Bot], bool] = {GreedyBot: False, ExpertBot: True}


class QuickGames:
    """Games between two bots in these seats. `chance` deals as it would for the rules."""

    def __init__(self, bots: Sequence[Bot], names: Sequence[str], word_store: WordStore) -> None:
        deal = deal_racks(CrosswordOptions(), Context(0, Random(0), word_store))
        self._words, self._tiles = word_store.word_list(deal.word_list), deal.tiles
        engine = engine_for(self._words, deal.tiles, Commonness.VULGAR)
        self._playout = Playout(engine.finder(bytes(SIZE * SIZE)), full_bag(deal.tiles))
        self._by_equity = _BY_EQUITY[type(bots[0])], _BY_EQUITY[type(bots[1])]
        self._writer = TraceWriter(show(CrosswordState.opening(deal), Onlooker.HINDSIGHT), names)

    @staticmethod
    def can_play(bots: Sequence[object], options: CrosswordOptions) -> bool:
        return options == CrosswordOptions() and all(type(bot) in _BY_EQUITY for bot in bots)

    def scores(self, chance: Random) -> tuple[int, int]:
        return self._playout.play_game(chance.getrandbits(62), *self._by_equity)

    def trace(self, chance: Random) -> Trace:
        tables: list[tuple[int, int, int, int]] = []
        turns = self._playout.trace_game(chance.getrandbits(62), self._by_equity, tables)
        return Trace(turns, tables)

    def record(self, trace: Trace) -> str:
        return self._writer.write(trace)

    def turns(self, trace: Trace) -> Iterator[tuple[CrosswordPosition, str, int]]:
        """What each mover saw, with the move and its score."""
        board, scoreless = Board(self._tiles), 0
        for number, (start, packed, score) in enumerate(trace.turns):
            table, seats = trace.tables[number], (number % 2, 1 - number % 2)
            racks = bytes(sorted(unpack(table[seats[0]]))), b""
            scores = tuple(table[2 + seat] for seat in seats)
            position = CrosswordPosition(
                board, self._words, racks, scores, scoreless, board.bag_size(2), seats=seats
            )
            yield position, str(position.move_of(Found(start, unpack(packed), score, 0))), score
            scoreless += 1
            if start >= 0:
                board, scoreless = board.after(Placement(start, unpack(packed))), 0

"""Games between the bots that the compiled game loop can stand in for."""

from collections.abc import Callable, Sequence
from random import Random

from wordhall.bots.bot import Bot
from wordhall.bots.crossword.simple import ExpertBot, GreedyBot
from wordhall.games.context import Context, WordStore
from wordhall.games.crossword.dealing import CrosswordOptions, deal_racks
from wordhall.games.crossword.position import engine_for
from wordhall.search.crossword.engine import full_bag
from wordhall.search.crossword.grid import SIZE
from wordhall.search.crossword.playout_kernel import Playout
from wordhall.words.commonness import Commonness

_BY_EQUITY: dict[type[Bot], bool] = {GreedyBot: False, ExpertBot: True}


def quick_games(
    bots: Sequence[Bot], options: CrosswordOptions, word_store: WordStore
) -> Callable[[Sequence[Bot], Random], tuple[int, int]] | None:
    """What gives the scores of a game between these bots, or None if it takes the rules."""
    if options != CrosswordOptions() or not all(type(bot) in _BY_EQUITY for bot in bots):
        return None
    deal = deal_racks(options, Context(0, Random(0), word_store))
    engine = engine_for(word_store.word_list(deal.word_list), deal.tiles, Commonness.VULGAR)
    playout = Playout(engine.finder(bytes(SIZE * SIZE)), full_bag(deal.tiles))

    def play(seated: Sequence[Bot], chance: Random) -> tuple[int, int]:
        first, second = (_BY_EQUITY[type(bot)] for bot in seated)
        return playout.play_game(chance.getrandbits(62), first, second)

    return play

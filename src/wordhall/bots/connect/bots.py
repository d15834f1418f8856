"""Letter Connect's bots."""

from random import Random

from wordhall.bots.bot import Bot
from wordhall.bots.connect.circle import CircleSolver
from wordhall.games.connect.board import exclude
from wordhall.games.connect.model import ConnectView, Line

_CANDIDATES = 40
_ROUNDS = 2000


class EasyBot(Bot):
    """Plays at random, but takes a line that ends the game."""

    def choose(self, view: ConnectView, chance: Random) -> Line:
        moves = view.legal_moves
        chance.shuffle(moves)
        for move in moves:
            if all(exclude(view.letters, view.variant, move.ends, each.ends) for each in moves):
                return move
        return moves[0]


class PerfectBot(Bot):
    """Wins every won position that it can solve; on a larger board it goes by sampled games."""

    def choose(self, view: ConnectView, chance: Random) -> Line:
        if view.variant == "classic":
            return chance.choice(view.legal_moves)  # no move changes who wins
        solver = CircleSolver(view.letters, view.lines)
        unsettled = []
        for line in solver.lines:
            opponent_wins = solver.wins([line])
            if opponent_wins is False:
                return Line(line)
            if opponent_wins is None:
                unsettled.append(line)
        # With no proved win, take the line after which the opponent is likeliest to go wrong.
        hopes = unsettled or solver.lines
        candidates = chance.sample(hopes, min(len(hopes), _CANDIDATES))
        return Line(min(candidates, key=lambda line: solver.estimate([line], _ROUNDS, chance)))

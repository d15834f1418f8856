"""A memory game on fake time, whose cards a test can flip by name."""

from dataclasses import replace

from tests.support import FakeClock, table
from wordhall.games.memory.dealing import MemoryOptions
from wordhall.games.memory.rules import Flip, MemoryRules


class Rigged:
    """Item 0's cards are "a" and "A", item 1's "b" and "B", and so on. Effects go by kind."""

    def __init__(self, *effects, pairs=4, seed=0, **options):
        self.clock = FakeClock()
        chosen = MemoryOptions(pairs, len(effects), **options)
        self.local = table(MemoryRules(), chosen, clock=self.clock, seed=seed)
        self.local.deal = replace(self.local.deal, effects=effects)
        self.local.state = self.local.game.initial(self.local.deal)
        self.names = [case for letter in "abcdefgh"[:pairs] for case in (letter, letter.upper())]
        self.names += effects

    @property
    def view(self):
        return self.local.view()

    @property
    def board(self):
        return [self.names[card] for card in self.local.state.order]

    @property
    def up(self):
        return {
            name
            for name, card in zip(self.board, self.view.cards, strict=True)
            if card.face == "up"
        }

    @property
    def seconds_left(self):
        return self.view.deadline and self.view.deadline - self.clock.now

    def flip(self, names):
        for name in names.split():
            cards = self.view.cards
            places = [place for place, each in enumerate(self.board) if each == name]
            self.local.play(Flip(min(places, key=lambda place: cards[place].face == "up")))
        return self

    def wait(self, seconds):
        self.clock.now += seconds
        self.local.keep_time()
        return self

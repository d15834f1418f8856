"""How well a player knows some words, from their cards in every deck and from their own marks."""

from collections.abc import Iterable
from functools import partial

from wordhall.runtime.cache import Cache
from wordhall.site.common import Player, Site, Tx
from wordhall.site.common.memory import Remembered, memory
from wordhall.site.learning.counts import Outline, studied_outlines
from wordhall.site.reading.texts.queries import longest_intervals, marked_among
from wordhall.site.vocabulary.decks.access import access_at
from wordhall.site.vocabulary.decks.editions import Edition
from wordhall.study.cards import KNOWN_DAYS, OF_LETTERS
from wordhall.words.dictionaries.dictionary import Token
from wordhall.words.headwords import key_of
from wordhall.words.texts.vocabulary import State, States, keys_taught_by, state_of


class Knowledge:
    """It can be asked about the `tokens` that it was made for."""

    def __init__(self, tx: Tx, player: Player, language: str, tokens: Iterable[Token]) -> None:
        self._marked = marked_among(tx, player.id, language, {key_of(it.word) for it in tokens})
        self._of_decks = [
            tx.remembered(
                tx.site.shared(_states),
                (outline.notebook, language),
                partial(_read_states, tx, player, outline, language),
            )
            for outline in studied_outlines(tx, player)
        ]

    def is_marked(self, token: Token) -> bool:
        return key_of(token.word) in self._marked

    def state_of(self, token: Token, text: str) -> State:
        return "known" if self.is_marked(token) else state_of(token, text, self._of_decks)


def _read_states(tx: Tx, player: Player, outline: Outline, language: str) -> States:
    days = longest_intervals(tx, outline.notebook)
    items = Edition(tx, access_at(tx, player, outline.address)).find(days)
    # Of two items for one word, the better known comes last, and so counts.
    return {
        key: "known" if days[item.id] >= KNOWN_DAYS else "learning"
        for item in sorted(items, key=lambda item: days[item.id])
        if item.kind not in OF_LETTERS  # to know the kana は is not to know the particle
        for key in keys_taught_by(item, language)
    }


def _states(site: Site) -> Cache[Remembered[States]]:
    return memory(32, lambda states: 150 * len(states))

"""The game that an assignment is done by."""

from random import Random
from typing import Any

from wordhall.errors import BadInput
from wordhall.games.interface import AnyGame
from wordhall.games.protocols import Assignable, AssignedTurns, AssignedWords, Graded
from wordhall.games.registry import GAMES
from wordhall.site.classes.queries.assignments import AssignmentRow, Terms
from wordhall.site.common import Tx
from wordhall.site.play.context import context_of
from wordhall.site.vocabulary.source import SiteWordStore
from wordhall.words.decks.deck import Deck

_TEST = "round"


def game_of(terms: Terms, deck: str, seconds: int | None) -> tuple[AnyGame, Any]:
    """With its options."""
    game = GAMES.get(_TEST if terms.goal == "test" else terms.game)
    if game is not None and isinstance(game, Graded):
        return game, game.options_for(AssignedTurns(terms.turns, seconds, terms.common))
    if game is None or not isinstance(game, Assignable):
        raise BadInput(
            "{game:quoted} is not a game that is dealt from a deck.", field="game", game=terms.game
        )
    assigned = AssignedWords(
        deck, terms.items, seconds, terms.effects, terms.direction, terms.marking
    )
    return game, game.options_for(assigned)


def chance_for(row: AssignmentRow) -> Random | None:
    """All who are graded on a game get the same deal, so that their marks can be compared."""
    return Random(f"{row.id} {row.created_at!r}") if row.terms.is_graded else None


def check_dealable(tx: Tx, terms: Terms, words: Deck) -> None:
    """Refuse now what no pupil could be dealt."""
    if terms.goal in ("test", "play"):
        game, options = game_of(terms, terms.deck, terms.seconds)
        game.deal(options, context_of(tx, SiteWordStore(tx, lambda _: words)))

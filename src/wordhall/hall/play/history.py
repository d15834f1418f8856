"""Past games: a player's own, everyone's for an administrator, and a player's progress."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace

from wordhall.errors import BadInput
from wordhall.games.context import Instant
from wordhall.games.interface import Result
from wordhall.hall.ids import is_id
from wordhall.hall.play.visibility import Visibility
from wordhall.hall.refusals import Forbidden
from wordhall.messages import Message
from wordhall.store.history import GameFilter, GameSummary, HistoryStore, Outcome, ScoredWord
from wordhall.store.players import Player

__all__ = ["GameFilter", "GameSummary", "History", "HistoryPage", "Outcome", "Progress"]

_CHARTED_GAMES = 500
_HIDDEN = Result("finished", Message("Hidden until you finish this shared deal", code="hidden"))


@dataclass(frozen=True)
class HistoryPage:
    """Games, newest first. Pass `next` as the cursor to get the following page."""

    games: list[GameSummary]
    next: str | None


@dataclass(frozen=True)
class ProgressPoint:
    game: str
    kind: str
    at: Instant
    score: float
    target: float


@dataclass(frozen=True)
class BestWord:
    game: str
    kind: str
    word: str
    points: int
    language: str


@dataclass(frozen=True)
class Progress:
    """Recent games that were played to the end, oldest first. Practice is left out."""

    points: list[ProgressPoint]
    best_words: list[BestWord]


class History:
    def __init__(self, store: HistoryStore, visibility: Visibility) -> None:
        self._store, self._visibility = store, visibility

    def page(
        self, caller: Player, wanted: GameFilter, cursor: str | None, size: int
    ) -> HistoryPage:
        if wanted.player_id != caller.id and not caller.admin:
            raise Forbidden("You can list only your own games.")
        if not all(is_id(given) for given in (cursor, wanted.player_id) if given is not None):
            raise BadInput("The cursor or the player is not an id that this site gave.")
        games = self._store.page(wanted, cursor, size + 1)
        if wanted.player_id != caller.id:
            games = self._unspoiled(games, caller)
        return HistoryPage(games[:size], games[size - 1].id if len(games) > size else None)

    def _unspoiled(self, games: list[GameSummary], caller: Player) -> list[GameSummary]:
        deals = {game.shared_deal for game in games if game.shared_deal}
        hidden = {deal for deal in deals if not self._visibility.may_see_results(deal, caller)}
        return [
            replace(game, result=_HIDDEN) if game.result and game.shared_deal in hidden else game
            for game in games
        ]

    def everything(self, caller: Player, wanted: GameFilter) -> Iterator[GameSummary]:
        """Refuses at once, and then reads a page at a time."""

        def pages(page: HistoryPage) -> Iterator[GameSummary]:
            yield from page.games
            while page.next:
                page = self.page(caller, wanted, page.next, 500)
                yield from page.games

        return pages(self.page(caller, wanted, None, 500))

    def progress(self, player: Player) -> Progress:
        points = [
            ProgressPoint(game.id, game.kind, game.created_at, result.score, result.target)
            for game in reversed(self._store.page(GameFilter(player.id), None, _CHARTED_GAMES))
            if not game.practice and (result := game.result) and result.outcome != "lost"
            if result.score is not None and result.target
        ]
        return Progress(points, list(map(_best_word, self._store.best_words(player.id, 10))))


def _best_word(scored: ScoredWord) -> BestWord:
    """A game that scores words keeps its tiles in its deal."""
    language = json.loads(scored.deal)["tiles"]["language"]
    return BestWord(scored.game, scored.kind, scored.word, scored.points, language)

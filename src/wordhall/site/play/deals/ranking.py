"""Which attempts at a deal have a rank, and by what."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from wordhall.games.interface import Result
from wordhall.games.protocols import Contested
from wordhall.games.registry import GAMES
from wordhall.site.common import Tx
from wordhall.site.play.queries.deals import DealAttempt, daily_attempts


@dataclass(frozen=True)
class DailyResult:
    """Of the results on one deal, those of higher `merit` rank first. Equal ones tie."""

    day: date
    kind: str
    deal_id: str
    player_id: str
    result: Result
    merit: float


def merit_of(kind: str, attempt: DealAttempt, is_chosen: bool = False) -> float | None:
    """None if it has no rank. Where a deal `is_chosen` by its maker, all attempts are practice."""
    if attempt.result is None or attempt.late or (attempt.again and not is_chosen):
        return None
    game = GAMES[kind]
    return game.merit(attempt.result) if isinstance(game, Contested) else attempt.result.score or 0


def daily_results(
    tx: Tx, player_ids: Collection[str], first: date, last: date
) -> list[DailyResult]:
    """These players' ranked attempts at the deals of these days, both included, by day and kind."""
    results = []
    for each in daily_attempts(tx, player_ids, first, last):
        attempt, deal = each.attempt, (date.fromisoformat(each.day), each.kind, each.deal_id)
        if attempt.result and (merit := merit_of(each.kind, attempt)) is not None:
            results.append(DailyResult(*deal, attempt.player_id, attempt.result, merit))
    return results

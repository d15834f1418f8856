"""What follows a game's end.

The last move leaves its game with a due time. Features hear of the end in the transaction that
clears it, so their writes happen together with that or not at all.
"""

import logging
import math
from collections.abc import Sequence

from wordhall.refusals import Unavailable
from wordhall.site.common import Site, Tx
from wordhall.site.play import hooks, logs
from wordhall.site.play.position import Position
from wordhall.site.play.queries.due import claim_endings, due_games, put_off

logger = logging.getLogger(__name__)

_GAMES_AT_ONCE, _RETRY_SECONDS = 500, 60


def settle_endings(site: Site) -> None:
    due = due_games(site.reader, site.clock(), _GAMES_AT_ONCE, finished=True)
    # A game that cannot be read was set aside, or is gone.
    if ended := [it for it in logs.latest_all(site.reader, due) if isinstance(it, Position)]:
        _settle(site, ended)


def _settle(site: Site, ended: Sequence[Position]) -> None:
    try:
        site.run(_follow, ended)
    except Unavailable:
        raise
    except Exception:
        if len(ended) == 1:
            logger.exception("What follows a game's end failed, and will be tried again.")
            site.run(put_off, ended[0].id, None, site.clock() + _RETRY_SECONDS, math.inf)
        else:  # one that fails must hold up no other
            for each in ended:
                _settle(site, [each])


def _follow(tx: Tx, ended: Sequence[Position]) -> None:
    claimed = claim_endings(tx, [each.id for each in ended])
    for position in ended:
        if position.id in claimed:
            hooks.game_ended(tx, position)

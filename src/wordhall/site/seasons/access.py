"""Who may see a season. Its mistakes, puzzles and cards are always for the player alone."""

from wordhall.site.common import Player, Tx
from wordhall.site.groups.hooks import clubmates_of


def may_see_figures(tx: Tx, caller: Player, player_id: str) -> bool:
    return caller.id == player_id or player_id in clubmates_of(tx, caller.id)

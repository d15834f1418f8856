"""Who may see a season. Its mistakes, puzzles and cards are always for the player alone."""

from wordhall.site.common import Player, Tx


def may_see_figures(tx: Tx, caller: Player, player_id: str) -> bool:
    return caller.id == player_id

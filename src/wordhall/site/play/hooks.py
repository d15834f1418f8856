"""What other features hear, or are asked, about games."""

from collections.abc import Collection, Mapping

from wordhall.games.interface import Result
from wordhall.site.common import Hook, Player
from wordhall.site.play.position import Position

game_ended: Hook[[Position], None] = Hook()
"""Heard exactly once for each game, even across a crash."""
progressed: Hook[[Position], None] = Hook()
"""An assignment's game has moved on, or a crowd's has news. It is heard with that commit."""

watching: Hook[[Position, Player | None], None] = Hook()
"""Someone with no seat asks to see an assignment's game. A handler raises to refuse them."""
classmates: Hook[[str], Mapping[str, str]] = Hook()
"""Everyone who is in a class with a player: their names there, by id."""

directs: Hook[[Player, Position], bool] = Hook()
"""Whether someone directs a club in which this game's players meet."""

marked_again: Hook[[str, str], Mapping[str, Result]] = Hook()
"""By game, the results of a player's tries at an assignment as they are marked now."""
open_assignments: Hook[[str], Collection[str]] = Hook()
"""The ids of those that a player, by id, has yet to do."""

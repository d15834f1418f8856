"""What the library's games share."""

from copy import deepcopy
from typing import Self

from wordhall.errors import IllegalMove
from wordhall.games.local_game import AnyLocalGame


class CopyableGame:
    _local: AnyLocalGame

    def copy(self) -> Self:
        """A game that goes its own way from here, and meets the same chance."""
        return deepcopy(self)

    def __copy__(self) -> Self:
        return self.copy()


class UndoableGame(CopyableGame):
    def undo(self) -> None:
        """Take back the latest move."""
        if not self._local.steps:
            raise IllegalMove("There is no move to take back.", code="nothing_to_undo")
        self._local.undo()

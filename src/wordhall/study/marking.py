"""What a teacher gives a mark for, besides a right answer."""

from dataclasses import dataclass
from typing import Literal

from wordhall.study.spelling import spelled

Allowance = Literal["accepted", "forgiven"]


@dataclass(frozen=True)
class Marking:
    """`accepted` has an item's id with each answer that counts as right for it."""

    forgives_slips: bool = False
    accepted: tuple[tuple[str, str], ...] = ()

    def allows(self, item_id: str, text: str, is_slip: bool) -> Allowance | None:
        """Why an answer that was not right earns a mark, if it does."""
        if self.accepted and (item_id, spelled(text)) in self.accepted:
            return "accepted"
        return "forgiven" if is_slip and self.forgives_slips else None

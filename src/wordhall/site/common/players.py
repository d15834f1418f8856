"""Who is acting, and what they may be called."""

import unicodedata
from dataclasses import dataclass
from typing import Literal

from wordhall.errors import BadInput

PlayerKind = Literal["guest", "account", "pupil", "former"]
"""An account has a password, and a pupil a login card. A former player has been erased."""

_LONGEST_NAME = 30


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    kind: PlayerKind = "guest"
    admin: bool = False

    @property
    def has_account(self) -> bool:
        return self.kind == "account"

    @property
    def has_card(self) -> bool:
        return self.kind == "pupil"


def clean_name(given: str, field: str = "name") -> str:
    name = " ".join(unicodedata.normalize("NFKC", given).split())
    if not (0 < len(name) <= _LONGEST_NAME and name.isprintable()):
        raise BadInput(
            "{name:quoted}: A name has 1 to {most} characters, all of them visible.",
            code="bad_name",
            field=field,
            name=given,
            most=_LONGEST_NAME,
        )
    return name


def name_key(name: str) -> str:
    """Names that differ only in letter case or spacing are one name."""
    return clean_name(name).casefold()

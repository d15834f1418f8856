"""`dataclasses.replace` at a fifth of its cost, for states, which a move copies many times."""

import dataclasses
from typing import TYPE_CHECKING, Any

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(original: Any, /, **changes: Any) -> Any:
        """It skips `__init__`, so it is not for a class with a `__post_init__`."""
        copy = object.__new__(type(original))
        values = copy.__dict__
        values.update(original.__dict__, **changes)
        if len(values) == len(original.__dataclass_fields__):
            return copy
        # A cached property must be left behind, and a mistyped field refused.
        return dataclasses.replace(original, **changes)

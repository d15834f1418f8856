"""Requests' bodies, and Pydantic's complaints about them as refusals."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel, ConfigDict

from wordhall.errors import BadInput, printable
from wordhall.messages import Message

_REWORDED = {
    "unexpected_keyword_argument": "There is no such field",
    "union_tag_not_found": "It needs a type",
}


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


def complaint_in(errors: Sequence[Mapping[str, Any]], root: str = "") -> str:
    """The first, as a sentence for programmers that names the field."""
    first = errors[0]
    field = ".".join(str(part) for part in (root, *first["loc"]) if part not in ("", "body"))
    message = _REWORDED.get(first["type"], first["msg"])
    return printable(f"{field or 'The request'}: {message}"[:300]) + "."


def invalid(
    error: Mapping[str, Any], complaint: str, code: str, field: str | None = None
) -> BadInput:
    """Programs get the `complaint`, and players something plainer."""
    if error["type"] == "string_too_long":
        most = error["ctx"]["max_length"]
        plain = Message("That is too long: the limit is {most:,} characters.", most=most)
    elif error["type"].startswith("int_"):
        plain = Message("That must be a whole number.")
    else:
        plain = Message("Something there is missing or out of range. Check it, or reload the page.")
    refusal = BadInput("{complaint}", code=code, field=field, complaint=complaint)
    refusal.for_player = plain
    return refusal

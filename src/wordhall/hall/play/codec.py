"""JSON for any game's options, deals, moves and events, derived from its `Shapes`."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from types import GenericAlias, UnionType
from typing import Annotated, Any

from pydantic import Discriminator, TypeAdapter, ValidationError

from wordhall.errors import BadInput, printable
from wordhall.games.interface import Shapes


class Codec:
    def __init__(self, shapes: Shapes) -> None:
        self.options: TypeAdapter[Any] = TypeAdapter(shapes.options)
        self.deal: TypeAdapter[Any] = TypeAdapter(shapes.deal)
        self.move: TypeAdapter[Any] = TypeAdapter(_tagged(shapes.move))
        events: Any = GenericAlias(list, _tagged(shapes.event))
        self.events: TypeAdapter[Any] = TypeAdapter(events)

    def read_options(self, given: object) -> Any:
        return _read(self.options, {} if given is None else given, "options")

    def read_move(self, given: object) -> Any:
        return _read(self.move, given, "move")


codec_for = cache(Codec)


def describe_errors(errors: Sequence[Mapping[str, Any]], root: str = "") -> str:
    """Pydantic's first complaint, as a sentence that names the field."""
    first = errors[0]
    field = ".".join(str(part) for part in (root, *first["loc"]) if part not in ("", "body"))
    message = {
        "unexpected_keyword_argument": "There is no such field",
        "union_tag_not_found": "It needs a type",
    }.get(first["type"], first["msg"])
    return printable(f"{field or 'The request'}: {message}"[:300]) + "."


def plain_complaint(error: Mapping[str, Any]) -> str:
    """One of Pydantic's complaints, for a player."""
    if error["type"] == "string_too_long":
        return f"That is too long: the limit is {error['ctx']['max_length']:,} characters."
    if error["type"].startswith("int_"):
        return "That must be a whole number."
    return "Something there is missing or out of range. Check it, or reload the page."


def _tagged(shape: Any) -> Any:
    return Annotated[shape, Discriminator("type")] if isinstance(shape, UnionType) else shape


def _read(adapter: TypeAdapter[Any], given: object, name: str) -> Any:
    """Strictly, so that a mistyped field or "1" for 1 is pointed out instead of guessed at."""
    try:
        return adapter.validate_json(json.dumps(given), strict=True, extra="forbid")
    except ValidationError as error:
        detail, plain = describe_errors(error.errors(), name), plain_complaint(error.errors()[0])
        raise BadInput(detail, code=f"bad_{name}", for_player=plain) from None
    except RecursionError:
        raise BadInput(f"{name}: It is nested too deeply.", code=f"bad_{name}") from None

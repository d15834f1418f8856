"""JSON for any game's options, deals, moves and events, derived from its `Shapes`."""

import json
from collections.abc import Iterable
from functools import cache, reduce
from operator import or_
from types import GenericAlias, UnionType
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Discriminator, SkipValidation, TypeAdapter, ValidationError

from wordhall.games.interface import Shapes
from wordhall.games.registry import GAMES
from wordhall.site.common.validation import complaint_in, invalid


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


def any_of(shapes: Iterable[Any]) -> Any:
    return reduce(or_, filter(None, shapes))


if TYPE_CHECKING:
    Kind = str
    AnyOptions = object
else:
    Kind = Literal[tuple(GAMES)]
    # Typed for the OpenAPI document only: the game that they are meant for validates them.
    AnyOptions = SkipValidation[any_of(game.shapes.options for game in GAMES.values())]


def _tagged(shape: Any) -> Any:
    return Annotated[shape, Discriminator("type")] if isinstance(shape, UnionType) else shape


def _read(adapter: TypeAdapter[Any], given: object, name: str) -> Any:
    """Strictly, so that a mistyped field or "1" for 1 is pointed out instead of guessed at."""
    try:
        return adapter.validate_json(json.dumps(given), strict=True, extra="forbid")
    except ValidationError as error:
        errors = error.errors()
        raise invalid(errors[0], complaint_in(errors, name), f"bad_{name}") from None
    except RecursionError:
        raise invalid(
            {"type": "recursion"}, f"{name}: It is nested too deeply.", f"bad_{name}"
        ) from None

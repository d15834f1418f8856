"""The bodies of requests about games, with each registered game's options, moves and view typed."""

from datetime import date
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, cast, get_type_hints

from fastapi import Depends, Query, Response
from pydantic import (
    BaseModel,
    Discriminator,
    Field,
    RootModel,
    SkipValidation,
    StrictInt,
    TypeAdapter,
    create_model,
    model_validator,
)
from pydantic_core import PydanticCustomError
from typing_extensions import TypedDict

from wordhall.bots.registry import REVIEWERS
from wordhall.games.registry import GAMES
from wordhall.site.common import Body
from wordhall.site.play.codec import AnyOptions as AnyOptions
from wordhall.site.play.codec import Kind as Kind
from wordhall.site.play.codec import any_of
from wordhall.site.play.queries.history import GameFilter, GameOutcome
from wordhall.site.play.views.game import Snapshot

_FIELDS: dict[str, Any] = get_type_hints(Snapshot, include_extras=True)
_MODELS: dict[str, type[BaseModel]] = {
    kind: create_model(
        f"{kind.title()}Game",
        **_FIELDS | {"kind": cast(Any, Literal)[kind], "view": game.shapes.view},
    )
    for kind, game in GAMES.items()
}
# The same fields, written straight from a snapshot's, with no model made for each answer.
_WRITERS: dict[str, TypeAdapter[Any]] = {
    kind: TypeAdapter(
        cast(Any, TypedDict)(kind, {name: f.annotation for name, f in model.model_fields.items()})
    )
    for kind, model in _MODELS.items()
}


if TYPE_CHECKING:
    AnyMove = object
    Game = Snapshot
    Review = ReviewedTurn = Analysis = Preview = object
else:
    AnyMove = SkipValidation[any_of(game.shapes.move for game in GAMES.values())]
    Review = any_of(reviewer.shape for reviewer in REVIEWERS.values())
    ReviewedTurn = any_of(reviewer.turn_shape for reviewer in REVIEWERS.values())
    Analysis = any_of(reviewer.analysis_shape for reviewer in REVIEWERS.values())
    Preview = any_of(game.shapes.preview for game in GAMES.values())

    class Game(RootModel[Annotated[any_of(_MODELS.values()), Discriminator("kind")]]):
        """A game as the caller may see it."""


def game_json(snapshot: Snapshot) -> bytes:
    return _WRITERS[snapshot.kind].dump_json(vars(snapshot))


def game_response(game: Snapshot, status: int = 200) -> Response:
    return Response(game_json(game), status, media_type="application/json")


class NewGame(Body):
    """A `kind` of game with its `options`, or the id of a game whose deal to play again."""

    kind: Kind | None = None
    options: AnyOptions | None = None
    replay_of: str | None = None
    seats: list[str] | None = Field(
        None,
        description='In order of play, each "you", "friend", the name of a bot, '
        'or someone to challenge: "@" and their name, or "#" and their id.',
    )
    rated: bool = Field(True, description="False keeps a game for two out of the ratings.")

    @model_validator(mode="after")
    def _names_one_deal(self) -> Self:
        if self.replay_of is None and self.kind is None:
            raise PydanticCustomError("no_deal", "It needs a kind of game, or replay_of")
        if self.replay_of is not None and self.options:
            raise PydanticCustomError("two_deals", "A deal played again takes no options")
        return self


class Acceptance(Body):
    invitation: str = Field("", description="Not needed for a seat that is kept for the caller.")


class TriedMove(Body):
    move: AnyMove


class NewMove(Body):
    version: StrictInt = Field(description="The version that the move was made at.")
    move: AnyMove


async def _wanted(
    player: str | None = None, kind: Kind | None = None, outcome: GameOutcome | None = None
) -> GameFilter:
    return GameFilter(player, kind, outcome)


Wanted = Annotated[GameFilter, Depends(_wanted)]
PageSize = Annotated[int, Query(ge=1, le=100)]
Zone = Annotated[
    str | None, Query(description="The time zone that says which day it is, if not the caller's.")
]
EarlierDay = Annotated[date | None, Query(description="A day of the archive, in place of today.")]

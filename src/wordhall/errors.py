"""The errors that Wordhall raises on purpose. Each message is fit to show a player."""

from typing import Any

from wordhall.messages import Message
from wordhall.messages import printable as printable
from wordhall.messages import quote as quote

__all__ = ["BadInput", "IllegalMove", "WordhallError"]


class WordhallError(Exception):
    """A refusal, with a stable `code` for programs and a `message` for people.

    It is given a message, or what makes one: `BadInput("No deck {name:quoted}.", name=name)`.
    `field` names the part of a request that was at fault, if one was.
    """

    code = "error"
    for_operator: str | None = None
    """What to say in place of the message to whoever runs the command. It may name paths."""
    for_player: Message | None
    """What a screen says in place of a message that is meant for programmers."""

    def __init__(
        self,
        template: str,
        /,
        *,
        code: str | None = None,
        field: str | None = None,
        for_player: str | None = None,
        **values: object,
    ) -> None:
        self.message = _message(template, values)
        super().__init__(str(self.message))
        self.for_player = _message(for_player, values) if for_player else None
        self.field = field
        if code is not None:
            self.code = code

    @property
    def shown(self) -> Message:
        return self.for_player or self.message

    def __reduce__(self) -> tuple[Any, ...]:
        # Without calling `__init__`, whose parameters differ from class to class.
        return type(self).__new__, (type(self), *self.args), vars(self)


def _message(template: str, values: dict[str, Any]) -> Message:
    return template if isinstance(template, Message) else Message(template, **values)


class BadInput(WordhallError, ValueError):
    """A file, an option or a hand is malformed."""

    code = "bad_input"


class TooLarge(BadInput):
    """Input is past a stated limit."""

    code = "too_large"


class IllegalMove(WordhallError, ValueError):
    """A well-formed move that the rules forbid. The game is unchanged."""

    code = "illegal_move"

"""The errors that Wordhall raises on purpose. Each message is fit to show a player."""

from string import Formatter

__all__ = ["BadInput", "IllegalMove", "WordhallError"]

_LONGEST_QUOTE = 40


class WordhallError(Exception):
    """A refusal, with a stable `code` for programs and a message for people.

    The message is a template for the `values`, so that a screen can word it in any language:
    `BadInput("There is no deck {name:quoted}.", name=name)`. `field` names the part of a request
    that was at fault, if one was.
    """

    code = "error"
    for_operator: str | None = None
    """What to say in place of the message to whoever runs the command. It may name paths."""
    for_player: str | None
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
        super().__init__(fill(template, values))
        self.template, self.values = template, values
        self.for_player = for_player
        self.field = field
        if code is not None:
            self.code = code


class BadInput(WordhallError, ValueError):
    """A file, an option or a hand is malformed."""

    code = "bad_input"


class TooLarge(BadInput):
    """Input is past a stated limit."""

    code = "too_large"


class IllegalMove(WordhallError, ValueError):
    """A well-formed move that the rules forbid. The game is unchanged."""

    code = "illegal_move"


def printable(text: str) -> str:
    """Escape what would break a line or steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quote(text: str) -> str:
    """A user's text, made short and safe to put in a message."""
    ellipsis = "…" if len(text) > _LONGEST_QUOTE else ""
    return f'"{printable(text[:_LONGEST_QUOTE])}{ellipsis}"'


class _Templates(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        return quote(str(value)) if format_spec == "quoted" else format(value, format_spec)


def fill(template: str, values: dict[str, object]) -> str:
    """A message in English. With no values, braces are plain text."""
    return _Templates().vformat(template, (), values) if values else template

"""The errors that Wordhall raises on purpose. Each message is fit to show a player."""

__all__ = ["BadInput", "IllegalMove", "WordhallError"]

_LONGEST_QUOTE = 40


class WordhallError(Exception):
    """A refusal, with a stable `code` for programs and a message for people.

    `field` names the part of a request that was at fault, if one was.
    """

    code = "error"
    for_operator: str | None = None
    """What to say in place of the message to whoever runs the command. It may name paths."""
    for_player: str | None
    """What a screen says in place of a message that is meant for programmers."""

    def __init__(
        self,
        message: str,
        *,
        code: str | None = None,
        field: str | None = None,
        for_player: str | None = None,
    ) -> None:
        super().__init__(message)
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

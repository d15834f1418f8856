"""What the notes of the built-in effects say. A log keeps a note's code and values, for good."""

from collections.abc import Mapping

from wordhall.messages import Message

_NOTES = {
    each.data.code: each
    for each in (
        Message("Timer: this game has no time limit to double.", code="no_limit_to_double"),
        Message("Timer: the time limit is doubled for {moves} moves.", code="limit_doubled"),
        Message("Shuffle: every other card has been dealt to a new place.", code="shuffled"),
        Message("Retry: at your next mismatch, the first card stays up.", code="retry_granted"),
        Message("Retry: the first card stays up. Try again.", code="retry_used"),
        Message("Trick: with no matched pair, it does nothing.", code="nothing_to_trick"),
        Message(
            "Trick: “{hidden}” turned face down, and “{shown}” turned up matched.", code="tricked"
        ),
        Message("{effect}: this card no longer does anything.", code="effect_gone"),
    )
}


def note_for(code: str, values: Mapping[str, object]) -> Message:
    return _NOTES[code].with_values(values)

"""Refusals that several of play's actions give."""

from wordhall.errors import BadInput
from wordhall.refusals import Conflict, Forbidden, NotFound, ServerFault


class DamagedGame(ServerFault):
    code = "damaged_game"

    def __init__(self) -> None:
        super().__init__("This game's record is damaged. The site's administrator has been told.")


def no_such_game() -> NotFound:
    return NotFound("There is no such game.")


def no_seat() -> Forbidden:
    return Forbidden("You have no seat in this game.", code="not_your_seat")


def key_reused() -> BadInput:
    return BadInput("That Idempotency-Key was used for another move.", code="key_reused")


def not_classmates() -> Forbidden:
    return Forbidden("Pupils play only with their own class.", code="not_classmates")


def stale_version(latest: int, given: int) -> Conflict:
    return Conflict(
        "The game has moved on: it is at version {latest}, not {given}.",
        for_player="The game has just changed. Look again, then play.",
        code="stale_version",
        latest=latest,
        given=given,
    )

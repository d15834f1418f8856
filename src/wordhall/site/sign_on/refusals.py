"""Why a sign-on did not happen."""

from typing import Literal

from wordhall.errors import WordhallError

Failure = Literal[
    "denied", "expired", "wrong_domain", "provider_down", "refused", "taken", "linked", "disabled"
]


class SignOnFailed(WordhallError):
    """It ends in a redirect, so its `failure` is all that the browser is told, and words."""

    def __init__(self, failure: Failure) -> None:
        super().__init__("The sign-on failed.")
        self.failure = failure

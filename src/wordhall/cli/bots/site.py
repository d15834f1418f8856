"""A site's API, as a bot uses it."""

import json
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from wordhall.errors import BadInput, WordhallError, printable, quote

_PATIENCE_SECONDS = 30


class Outage(WordhallError):
    """The site is away or busy. The same request may work later."""


class Refusal(WordhallError):
    def __init__(self, status: int, detail: str) -> None:
        super().__init__(printable(detail))
        self.status = status


class Site:
    def __init__(self, address: str, token: str) -> None:
        if urlsplit(address).scheme not in ("http", "https"):
            raise BadInput(
                f"A site's address starts with http:// or https://, not {quote(address)}."
            )
        if not (token and token.isascii() and token.isprintable()):
            raise BadInput("Set WORDHALL_TOKEN to an API token, made on the site's Account page.")
        self._root, self._token = f"{address.rstrip('/')}/api/v1", token

    def ask(self, path: str, body: object = None, method: str | None = None) -> Any:
        try:
            return json.loads(self.read(path, body, method) or b"null")
        except ValueError:
            raise Outage("What answers at that address is not Wordhall.") from None

    def read(self, path: str, body: object = None, method: str | None = None) -> bytes:
        data = None if body is None else json.dumps(body).encode()
        request = Request(
            self._root + path, data, {"Content-Type": "application/json"}, method=method
        )
        request.add_unredirected_header("Authorization", f"Bearer {self._token}")
        try:
            with urlopen(request, timeout=_PATIENCE_SECONDS) as answer:
                return bytes(answer.read())
        except HTTPError as error:
            with error:
                is_problem = error.headers.get_content_type() == "application/problem+json"
                detail = json.load(error)["detail"] if is_problem else f"The site said {error}."
            if error.code == 429 or error.code >= 500:
                raise Outage(printable(detail)) from None
            raise Refusal(error.code, detail) from None
        except (OSError, HTTPException) as error:
            reason = getattr(error, "reason", error)
            raise Outage(f"The site cannot be reached: {reason}.") from None

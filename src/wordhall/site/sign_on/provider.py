"""Talking to the provider. Authlib checks its signature, issuer, audience, times and nonce."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from wordhall.site.common import Site
from wordhall.site.common.options import GOOGLE
from wordhall.site.common.players import fitted_name
from wordhall.site.sign_on.refusals import SignOnFailed

logger = logging.getLogger(__name__)

_PATIENCE_SECONDS = 10


class Departure(NamedTuple):
    """Where to send a browser, and what its return is checked by."""

    url: str
    state: str
    nonce: str
    verifier: str


@dataclass(frozen=True)
class Person:
    """`name` may be empty. `domain` is one that the provider vouches for."""

    subject: str
    name: str
    domain: str | None


class Provider:
    def __init__(self, site: Site) -> None:
        # A site with no sign-on never loads these.
        import httpx2
        from authlib.integrations.starlette_client import OAuth

        options = site.options
        self._issuer = options.issuer
        self._client = OAuth().register(
            "school",
            client_id=options.oidc_client_id,
            client_secret=options.oidc_client_secret,
            server_metadata_url=f"{self._issuer}/.well-known/openid-configuration",
            client_kwargs={
                "scope": "openid profile email",
                "code_challenge_method": "S256",
                "timeout": _PATIENCE_SECONDS,
                "verify": httpx2.create_ssl_context(),
            },
        )

    async def departure(self, return_to: str) -> Departure:
        with _asking():
            # On a shared device, the last pupil may still be signed in there.
            made = await self._client.create_authorization_url(return_to, prompt="select_account")
        return Departure(made["url"], made["state"], made["nonce"], made["code_verifier"])

    async def person(self, return_to: str, code: str, nonce: str, verifier: str) -> Person:
        client = self._client
        with _asking():
            token = await client.fetch_access_token(return_to, code=code, code_verifier=verifier)
            claims = token["userinfo"] = await client.parse_id_token(token, nonce)
            if claims is None:
                raise ValueError("no ID token came")
            # Some providers put no more than the subject in the token.
            if (
                not {"name", "email"} <= claims.keys()
                and "userinfo_endpoint" in client.server_metadata
            ):
                claims = await client.userinfo(token=token) | claims
        return Person(claims["sub"], _name_in(claims), self._domain_in(claims))

    def _domain_in(self, claims: Mapping[str, Any]) -> str | None:
        # Anyone can make a private account at Google with a school's address.
        if self._issuer == GOOGLE:
            return str(claims.get("hd", "")).lower() or None
        is_doubted = str(claims.get("email_verified")).lower() == "false"
        _, at, domain = str(claims.get("email", "")).rpartition("@")
        return domain.lower() if at and not is_doubted else None


def _name_in(claims: Mapping[str, Any]) -> str:
    parts = " ".join(str(claims.get(each) or "") for each in ("given_name", "family_name"))
    addresses = (str(claims.get(each) or "") for each in ("preferred_username", "email"))
    names = str(claims.get("name") or ""), parts, *(each.partition("@")[0] for each in addresses)
    return next(filter(None, map(fitted_name, names)), "")


@contextmanager
def _asking() -> Iterator[None]:
    """The log tells the operator what a pupil could do nothing about."""
    import httpx2
    from authlib.common.errors import AuthlibBaseError

    try:
        yield
    except httpx2.HTTPError as error:
        logger.error("The sign-on's provider did not answer: %s", type(error).__name__)
        raise SignOnFailed("provider_down") from None
    except (AuthlibBaseError, RuntimeError, ValueError) as error:
        cause = getattr(error, "error", None) or type(error).__name__
        logger.error("The sign-on's provider gave an answer that cannot be used: %s", cause)
        raise SignOnFailed("refused") from None

"""Subscribing a browser. The site posts only to push services that it knows."""

import base64
import re
from dataclasses import replace
from fnmatch import fnmatchcase

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from wordhall.errors import BadInput
from wordhall.site.common import Player, Site, Tx
from wordhall.site.notifications import queries
from wordhall.site.notifications.queries import Subscription

KNOWN_SERVICES = (
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",  # Chromium, and Chrome's channels other than the stable one
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)

_PLAIN_ADDRESS = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]+)?)/[!-~]{1,2000}")


def subscribe(tx: Tx, player: Player, browser: Subscription, replaces: str | None = None) -> None:
    """One that `replaces` the endpoint of another takes over its titles."""
    if not service_of(tx.site, browser.endpoint):
        raise BadInput(
            "This browser's push service is not one that the site posts to.",
            code="unknown_push_service",
        )
    for old in queries.subscriptions(tx, player.id):
        if old.endpoint == replaces:
            browser = replace(browser, turn=old.turn, challenge=old.challenge)
            queries.remove_subscription(tx, player.id, old.endpoint)
    queries.add_subscription(tx, player.id, browser)


def unsubscribe(tx: Tx, player: Player, endpoint: str) -> None:
    if _PLAIN_ADDRESS.fullmatch(endpoint):
        queries.remove_subscription(tx, player.id, endpoint)


def service_of(site: Site, endpoint: str) -> str | None:
    """If it is one that the site knows."""
    services = *KNOWN_SERVICES, *site.options.push_services.split()
    address = _PLAIN_ADDRESS.fullmatch(endpoint)
    return next((each for each in services if address and fnmatchcase(address[1], each)), None)


def public_key(tx: Tx) -> str:
    number = int.from_bytes(base64.urlsafe_b64decode(signing_key(tx) + "=="))
    form = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    return _encoded(ec.derive_private_key(number, ec.SECP256R1()).public_key().public_bytes(*form))


def signing_key(tx: Tx) -> str:
    return queries.private_key(tx, _new_key)


def _new_key() -> str:
    made = ec.generate_private_key(ec.SECP256R1())
    return _encoded(made.private_numbers().private_value.to_bytes(32))


def _encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")

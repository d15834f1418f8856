"""Telling players by Web Push that a game waits for them."""

import base64
import json
import logging
import re
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass, replace
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from wordhall.errors import BadInput
from wordhall.games.context import Instant
from wordhall.hall.workers.threads import repeating
from wordhall.store.players import Player
from wordhall.store.push import PushStore, Wait

logger = logging.getLogger(__name__)

KNOWN_SERVICES = (
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",  # Chromium, and Chrome's channels other than the stable one
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)
_PLAIN_ADDRESS = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]+)?)/[!-~]{1,2000}")
_EVERY_SECONDS, _PATIENCE_SECONDS, _KEPT_SECONDS = 3, 5, 86_400
# Someone who is at the board answers sooner than this, and needs no telling.
_QUIET_SECONDS = 20
_GONE = (404, 410)
_PUBLIC_HOST = re.compile(
    r"(?:[a-z0-9-]+\.)+"
    r"(?!(?:local|localhost|localdomain|lan|home|corp|internal|arpa|test|example|invalid)$)"
    r"[a-z][a-z0-9-]+"
)


@dataclass(frozen=True)
class Subscription:
    """A browser's own description of itself, and the titles to show, in its player's language.

    `site` is the host name by which the push service knows who posts.
    """

    endpoint: str
    p256dh: str
    auth: str
    site: str
    turn: str
    challenge: str


class Pushing:
    def __init__(self, store: PushStore, clock: Callable[[], Instant], more_services: str) -> None:
        self._store, self._clock = store, clock
        self._services = (*KNOWN_SERVICES, *more_services.split())

    def public_key(self) -> str:
        private = ec.derive_private_key(int.from_bytes(_decoded(self._key())), ec.SECP256R1())
        form = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        return _encoded(private.public_key().public_bytes(*form))

    def subscribe(self, player: Player, browser: Subscription, replaces: str | None = None) -> None:
        """One that `replaces` the endpoint of another takes over its titles."""
        if not self._is_known(browser.endpoint):
            raise BadInput(
                "This browser's push service is not one that the site posts to.",
                code="unknown_push_service",
            )
        if old := next((it for it in self._browsers(player.id) if it.endpoint == replaces), None):
            browser = replace(browser, turn=old.turn, challenge=old.challenge)
        self._store.subscribe(
            player.id, browser.endpoint, json.dumps(asdict(browser)), self._clock()
        )
        if old and old.endpoint != browser.endpoint:
            self._store.unsubscribe(player.id, old.endpoint)

    def endpoints(self, player: Player) -> list[str]:
        return [each.endpoint for each in self._browsers(player.id)]

    def unsubscribe(self, player: Player, endpoint: str) -> None:
        if _PLAIN_ADDRESS.fullmatch(endpoint):
            self._store.unsubscribe(player.id, endpoint)

    def running(self) -> AbstractContextManager[None]:
        return repeating("push", self._tell_all, _EVERY_SECONDS)

    def tell(self, stop: threading.Event | None = None) -> None:
        """Once for each turn or challenge. What cannot be delivered is not tried again."""
        for wait in self._store.claim_waits(self._clock() - _QUIET_SECONDS):
            for browser in self._browsers(wait.player_id):
                if stop and stop.is_set():
                    return
                if not self._is_known(browser.endpoint) or not self._post(browser, wait):
                    self._store.unsubscribe(wait.player_id, browser.endpoint)

    def _browsers(self, player_id: str) -> list[Subscription]:
        return [Subscription(**json.loads(each)) for each in self._store.subscriptions(player_id)]

    def _tell_all(self, stop: threading.Event) -> float:
        self.tell(stop)
        return _EVERY_SECONDS

    def _post(self, browser: Subscription, wait: Wait) -> bool:
        """False if that browser can never be reached again."""
        import requests
        from py_vapid import VapidException
        from pywebpush import WebPushException, webpush

        title = browser.challenge if wait.is_challenge else browser.turn
        keys = {"p256dh": browser.p256dh, "auth": browser.auth}
        service = urlsplit(browser.endpoint).hostname  # the rest of it is a secret
        with requests.Session() as session:
            session.max_redirects = 0
            try:
                webpush(
                    {"endpoint": browser.endpoint, "keys": keys},
                    json.dumps({"title": title, "body": wait.other, "game": wait.game_id}),
                    vapid_private_key=self._key(),
                    vapid_claims={"sub": _contact_at(browser.site)},
                    timeout=_PATIENCE_SECONDS,
                    ttl=_KEPT_SECONDS,
                    requests_session=session,
                )
            except (requests.RequestException, VapidException) as error:
                logger.warning("A push to %s was not delivered: %s", service, type(error).__name__)
            except (WebPushException, ValueError) as error:
                if (response := getattr(error, "response", None)) is None:
                    logger.warning("A browser's keys for push are unusable, so it is forgotten.")
                    return False
                if response.status_code in _GONE:
                    return False
                logger.warning("A push was refused by %s: %d", service, response.status_code)
        return True

    def _is_known(self, endpoint: str) -> bool:
        plain = _PLAIN_ADDRESS.fullmatch(endpoint)
        return plain is not None and any(fnmatchcase(plain[1], each) for each in self._services)

    def _key(self) -> str:
        def make() -> str:
            made = ec.generate_private_key(ec.SECP256R1())
            return _encoded(made.private_numbers().private_value.to_bytes(32))

        return self._store.key(make)


def _contact_at(host: str) -> str:
    """Services want an address at a public domain, and Apple's refuses such as `.local`."""
    return f"mailto:wordhall@{host if _PUBLIC_HOST.fullmatch(host) else 'example.com'}"


def _encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")

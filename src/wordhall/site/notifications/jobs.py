"""Posting notifications. What cannot be delivered is not tried again."""

import json
import logging
import re
import threading
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from wordhall.refusals import Unavailable
from wordhall.runtime.threads import background_threads, repeating
from wordhall.site.common import Site
from wordhall.site.notifications import actions, queries
from wordhall.site.notifications.queries import Subscription
from wordhall.site.notifications.reminders import claim_reminders

logger = logging.getLogger(__name__)

_EVERY_SECONDS, _PATIENCE_SECONDS, _KEPT_SECONDS = 3, 5, 86_400
# Someone who is at the board answers sooner than this, and needs no telling.
_QUIET_SECONDS = 20
_AT_ONCE = 64
_GONE = (404, 410)
_PUBLIC_HOST = re.compile(
    r"(?:[a-z0-9-]+\.)+"
    r"(?!(?:local|localhost|localdomain|lan|home|corp|internal|arpa|test|example|invalid)$)"
    r"[a-z][a-z0-9-]+"
)

News = dict[str, str]
"""What the service worker shows. With no `game`, it leads to study."""


@contextmanager
def pushing(site: Site) -> Iterator[None]:
    def look(stop: threading.Event) -> None:
        tell_waiting(site)
        remind(site)

    try:
        with repeating("push", look, _EVERY_SECONDS):
            yield
    finally:
        for threads in site.shared(_senders).values():
            threads.shutdown(wait=False, cancel_futures=True)


def tell_waiting(site: Site) -> list[Future[None]]:
    """Once for each turn or challenge. They are sent side by side, and this waits for none."""
    sending = []
    for wait in site.run(queries.claim_waits, site.clock() - _QUIET_SECONDS):
        for browser in _browsers_of(site, wait.player_id):
            title = browser.challenge if wait.is_challenge else browser.turn
            news = {"title": title, "body": wait.other, "game": wait.game_id}
            sending.append(_send(site, wait.player_id, browser, news))
    return sending


def remind(site: Site) -> list[Future[None]]:
    return [
        _send(site, each.player_id, browser, {"title": each.title})
        for each in site.run(claim_reminders)
        for browser in _browsers_of(site, each.player_id)
    ]


def _browsers_of(site: Site, player_id: str) -> Iterator[Subscription]:
    for browser in site.run(queries.subscriptions, player_id):
        if actions.service_of(site, browser.endpoint):
            yield browser
        else:
            site.run(queries.remove_subscription, player_id, browser.endpoint)


def _send(site: Site, player_id: str, browser: Subscription, news: News) -> Future[None]:
    senders = site.shared(_senders)[actions.service_of(site, browser.endpoint) or ""]
    return senders.submit(_tell, site, player_id, browser, news)


def _senders(site: Site) -> dict[str, ThreadPoolExecutor]:
    """For each service, so that one that is down holds up no other."""
    return defaultdict(lambda: background_threads(_AT_ONCE, "push"))


def _tell(site: Site, player_id: str, browser: Subscription, news: News) -> None:
    try:
        with suppress(Unavailable):
            if not _post(browser, news, site.run(actions.signing_key)):
                site.run(queries.remove_subscription, player_id, browser.endpoint)
    except Exception:
        logger.exception("A push failed.")


def _post(browser: Subscription, news: News, key: str) -> bool:
    """False if that browser can never be reached again."""
    import requests
    from py_vapid import VapidException
    from pywebpush import WebPushException, webpush

    keys = {"p256dh": browser.p256dh, "auth": browser.auth}
    service = urlsplit(browser.endpoint).hostname  # the rest of it is a secret
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                {"endpoint": browser.endpoint, "keys": keys},
                json.dumps(news),
                vapid_private_key=key,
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


def _contact_at(host: str) -> str:
    """Services want an address at a public domain, and Apple's refuses such as `.local`."""
    return f"mailto:wordhall@{host if _PUBLIC_HOST.fullmatch(host) else 'example.com'}"

"""Web Push, against a mock push service that reads what it is sent as a browser would."""

import asyncio
import base64
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import http_ece
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from py_vapid import Vapid

from tests.site import PASSWORD
from tests.support import FakeClock
from wordhall.errors import BadInput
from wordhall.hall.hall import Hall
from wordhall.hall.limits.limits import Allowances
from wordhall.hall.play.pushing import Subscription
from wordhall.library.sources import shelf_of

SECRET, KEY = b"0123456789abcdef", ec.generate_private_key(ec.SECP256R1())
PUBLIC = KEY.public_key().public_bytes(
    serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
)


class Service(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        message = json.loads(http_ece.decrypt(body, private_key=KEY, auth_secret=SECRET))
        self.server.heard.append((self.path, message, self.headers["Authorization"]))
        self.send_response({"/gone": 410, "/moved": 307, "/busy": 429}.get(self.path, 201))
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def service():
    with HTTPServer(("127.0.0.1", 0), Service) as server:
        server.heard, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def hall(new_database, service):
    allowed = Allowances(push_services=service.url)
    with closing(
        Hall(new_database(), shelf_of(["cat"], None), FakeClock(), allowed=allowed)
    ) as made:
        yield made


def browser(endpoint):
    keys = (base64.urlsafe_b64encode(each).decode() for each in (PUBLIC, SECRET))
    return Subscription(endpoint, *keys, "localhost", "Your turn", "A challenge")


def subscribed(hall, *endpoints):
    ann, bo = (hall.players.sign_up(None, name, PASSWORD)[0] for name in ("Ann", "Bo"))
    for endpoint in endpoints:
        hall.pushing.subscribe(bo, browser(endpoint))
    return ann, bo, hall.seating.start(ann, "crossword", plan=["you", "@Bo"])


def test_a_challenge_and_a_turn_that_has_waited_are_each_told_once(hall, service):
    ann, bo, game = subscribed(hall, f"{service.url}/bo")

    def told():
        hall.pushing.tell()
        return [message["title"] for _, message, _ in service.heard]

    assert told() == told() == ["A challenge"]
    hall.seating.accept(bo, game.id, "")
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, hall.host.move(game.id, ann, 0, {"type": "pass"})).result()
    assert told() == ["A challenge"]
    hall.clock.now += 30
    assert told() == told() == ["A challenge", "Your turn"]
    _, message, signature = service.heard[-1]
    assert (message["body"], message["game"]) == ("Ann", game.id)
    assert Vapid.verify(signature)
    assert signature.endswith(f"k={hall.pushing.public_key()}")


def test_a_browser_that_has_gone_is_forgotten_and_no_redirect_is_followed(hall, service):
    ann, _, _ = subscribed(hall, f"{service.url}/gone", f"{service.url}/moved")
    hall.pushing.tell()
    hall.seating.start(ann, "connect", plan=["you", "@Bo"])
    hall.pushing.tell()
    assert sorted(path for path, _, _ in service.heard) == ["/gone", "/moved", "/moved"]


def test_a_refusal_is_logged_without_the_browser_s_address(hall, service, caplog):
    _, bo, _ = subscribed(hall, f"{service.url}/busy")
    hall.pushing.tell()
    assert caplog.messages == ["A push was refused by 127.0.0.1: 429"]
    assert hall.pushing.endpoints(bo) == [f"{service.url}/busy"]


def test_a_site_with_no_public_name_gives_an_address_that_services_take(hall, service):
    bo, hosts = subscribed(hall)[1], ("nas", "school.local", "10.0.0.2", "::1", "words.school.org")
    for number, host in enumerate(hosts):
        hall.pushing.subscribe(bo, replace(browser(f"{service.url}/{number}"), site=host))
    hall.pushing.tell()
    claims = (signature.split(".")[1] + "==" for _, _, signature in sorted(service.heard))
    domains = [json.loads(base64.urlsafe_b64decode(it))["sub"].partition("@")[2] for it in claims]
    assert domains == ["example.com"] * 4 + ["words.school.org"]


def test_a_subscription_that_replaces_another_keeps_its_language(hall, service):
    bo = subscribed(hall)[1]
    hall.pushing.subscribe(bo, replace(browser(f"{service.url}/old"), challenge="Un reto"))
    hall.pushing.subscribe(bo, browser(f"{service.url}/new"), f"{service.url}/old")
    hall.pushing.tell()
    assert [(path, said["title"]) for path, said, _ in service.heard] == [("/new", "Un reto")]


def test_signing_up_keeps_notifications_and_being_signed_out_ends_them(hall, service):
    ann, guest = hall.players.add_guest()[0], hall.players.add_guest()[0]
    hall.pushing.subscribe(guest, browser(f"{service.url}/bo"))
    hall.players.sign_up(guest, "Bo", PASSWORD)
    for _ in range(2):
        hall.seating.start(ann, "connect", plan=["you", "@Bo"])
        hall.pushing.tell()
        assert len(service.heard) == 1
        hall.players.sign_out_everywhere(guest.id)


def test_only_known_services_are_taken(hall):
    """Nothing is posted here: subscribing only stores."""
    player = hall.players.add_guest()[0]
    hall.pushing.subscribe(player, browser("https://updates.push.services.mozilla.com/wpush/v2/a"))
    hall.pushing.subscribe(player, browser("https://jmt17.google.com/fcm/send/a"))
    for endpoint in (
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com.example/a",
        "https://fcm.googleapis.com@site.example/a",
        "https://site.example/.push.apple.com/a",
        "https://site.example#.push.apple.com/a",
    ):
        with pytest.raises(BadInput, match="push service"):
            hall.pushing.subscribe(player, browser(endpoint))

"""Logs, metrics, and whose word is taken for a caller's address."""

import json
import logging
import os
import sys

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.configured import configured
from tests.server import FINISH, PASSWORD, Guest, assert_problem, word
from tests.support import assert_refused, run
from wordhall.web.logs import LogFormatter

MOVES = "/api/v1/games/{game_id}/moves"
READER = {"Authorization": "Bearer for-prometheus"}
PROXIED = {"X-Forwarded-For": "192.0.2.9", "X-Forwarded-Proto": "https"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with configured(
        tmp_path_factory.mktemp("observing") / "site.db",
        *("--workers", 2),
        log_format="json",
        log_level="debug",
        access_log=True,
        metrics_token="for-prometheus",
        trusted_proxies="none",
    ) as running:
        yield running


def total(site, name, **labels):
    families = text_string_to_metric_families(site.client().get("/metrics", headers=READER).text)
    samples = (each for family in families for each in family.samples if each.name == name)
    return sum(each.value for each in samples if labels.items() <= each.labels.items())


def test_the_log_is_json_and_holds_no_secret(site):
    guest = Guest(site.client())
    first_token, game = guest.token, guest.sign_up().start("connect")
    hand = guest.play(guest.start("draw"), FINISH)
    friend = Guest(site.client())
    assert friend.post(f"/games/{game['id']}/seats", {"invitation": game["invitation"]}).is_success
    friend.post("/accounts", {"name": "Eve", "password": PASSWORD, "setup_token": "opensesame"})
    for path in (f"/play/{game['id']}", f"/nowhere/{game['id']}", "/setup?token=opensesame"):
        site.client().get(path, headers={"Cookie": f"wordhall={guest.token}"} | PROXIED)

    log = site.log()
    secrets = [first_token, guest.token, PASSWORD, game["id"], hand["id"], game["invitation"]]
    assert [each for each in [*secrets, "opensesame", "token=", "for-prom"] if each in log] == []
    requests = [entry for entry in map(json.loads, log.splitlines()) if "route" in entry]
    assert {(MOVES, 200), ("other", 404)} <= {(each["route"], each["status"]) for each in requests}
    assert {each["address"] for each in requests} == {"127.0.0.1"}


@pytest.mark.parametrize("as_json", [False, True])
def test_a_failure_is_logged_without_what_it_quotes(as_json):
    secrets = ["hunter2", "p@ss", "wh_" + "x" * 43, "0f" * 12, PASSWORD]
    try:
        try:
            raise KeyError(PASSWORD)
        except KeyError as error:
            raise ExceptionGroup(PASSWORD, [error]) from None
    except ExceptionGroup:
        failure = sys.exc_info()
    message = "No way to db?password={} or postgresql://me:{}@db for {} in {}".format(*secrets)
    record = logging.LogRecord("wordhall", logging.ERROR, "", 0, message, (), failure)
    line = LogFormatter(as_json).format(record)
    assert [each for each in secrets if each in line] == []
    assert all(each in line for each in ("No way to", "@db", "KeyError", "test_observing.py"))


def test_metrics_add_up_over_the_workers(site):
    def counts():
        answered = total(site, "wordhall_request_seconds_count", route=MOVES, status="200")
        return answered, total(site, "wordhall_moves_total", game="hand")

    answered, moves = counts()
    for _ in range(8):
        guest = Guest(site.client())
        game = guest.play(guest.start(letters="aretiin"), word("tin"))
    assert counts() == (answered + 8, moves + 8)
    with guest.watch(game):
        assert total(site, "wordhall_open_streams") == 1
    if sys.platform == "linux":
        assert total(site, "wordhall_resident_memory_bytes") > 30e6


def test_metrics_are_for_this_machine_or_the_holder_of_their_token(site, client):
    assert client.get("/metrics").status_code == 200
    assert_problem(client.get("/metrics", headers=PROXIED), 403, "forbidden")
    assert_problem(site.client().get("/metrics"), 401, "unauthenticated")
    assert site.client().get("/metrics", headers=READER | PROXIED).status_code == 200


def test_only_a_trusted_proxy_can_say_that_a_request_came_by_tls(site, client):
    assert "Secure" in client.post("/api/v1/guests", headers=PROXIED).headers["set-cookie"]
    untrusted = site.client().post("/api/v1/guests", headers=PROXIED)
    assert "Secure" not in untrusted.headers["set-cookie"]


def test_a_proxy_must_be_named_by_its_address():
    environment = os.environ | {"WORDHALL_TRUSTED_PROXIES": "caddy"}
    assert_refused(run("serve", env=environment), "trusted_proxies")

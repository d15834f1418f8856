"""The notifications button. Headless Chromium has no push service, so a script stands in for it."""

import os
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from tests.browser.screens import button, enter
from tests.server import PASSWORD, Server

# Nothing is posted there, since these players have no games.
SERVICE = "https://push.example"
PUSH_MANAGER = """
  const subscription = () => localStorage.subscribed && {
    endpoint, toJSON: () => ({ keys: { p256dh: "key", auth: "secret" } }),
  };
  const pushManager = {
    getSubscription: async () => subscription(),
    subscribe: async () => (localStorage.subscribed = "yes") && subscription(),
  };
  const ready = Promise.resolve({ pushManager });
  const value = { ready, getRegistration: () => ready, register: () => ready };
  Object.defineProperty(navigator, "serviceWorker", { value });
  Notification.requestPermission = async () => "granted";
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with (
        patch.dict(os.environ, WORDHALL_PUSH_SERVICES=SERVICE),
        Server(tmp_path_factory.mktemp("push") / "site.db", traced=False) as running,
    ):
        yield running


def notified(visit, name, form):
    page = visit("/account", device="phone")
    page.add_init_script(f"const endpoint = '{SERVICE}/{name}'; {PUSH_MANAGER}")
    page.reload()
    enter(page, form, "Ada")
    button(page, "Notify me when it is my turn").tap()
    expect(button(page, "Stop notifications")).to_be_visible()
    return page


def test_a_new_password_keeps_this_browser_notified_and_shows_another_as_off(visit):
    here, other = notified(visit, "here", "Create an account"), notified(visit, "other", "Sign in")
    here.get_by_label("Current password").fill(PASSWORD)
    here.get_by_label("New password").fill("another long phrase")
    button(here, "Change password").tap()
    expect(here.get_by_text("Password changed.")).to_be_visible()
    assert here.request.get("/api/v1/me/push").json()["endpoints"] == [f"{SERVICE}/here"]
    here.reload()
    expect(button(here, "Stop notifications")).to_be_visible()

    other.reload()
    with other.expect_response("**/me/push"):
        enter(other, "Sign in", "Ada", "another long phrase")
    button(other, "Notify me when it is my turn").tap()
    expect(button(other, "Stop notifications")).to_be_visible()
    assert len(other.request.get("/api/v1/me/push").json()["endpoints"]) == 2


def test_a_subscription_that_the_browser_replaced_is_sent_again(visit):
    page = visit("/")
    page.request.post("/api/v1/guests")
    page.add_init_script(
        f"const endpoint = `{SERVICE}/${{localStorage.number ?? 1}}`; {PUSH_MANAGER}"
    )
    page.reload()
    button(page, "Notify me when it is my turn").click()
    expect(button(page, "Stop notifications")).to_be_visible()
    page.evaluate("localStorage.number = 2")
    page.reload()
    expect(button(page, "Stop notifications")).to_be_visible()
    assert page.request.get("/api/v1/me/push").json()["endpoints"] == [f"{SERVICE}/2"]

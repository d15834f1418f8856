"""Work of low priority can take any time on a busy site, so the page must wait for it."""

from playwright.sync_api import expect

from tests.browser.screens import button, signed_in, start, unique_name
from tests.server import administrator

OUTLAST_TIME_LIMITS = """path => {
    const send = fetch;
    let isTimed = false;
    AbortSignal.timeout = () => (isTimed = true) && new AbortController().signal;
    fetch = (request) => {
        const fails = isTimed && request.url?.endsWith(path);
        isTimed = false;
        return fails ? Promise.reject(new DOMException("", "TimeoutError")) : send(request);
    };
}"""


def test_an_edit_of_the_default_list_is_waited_for(visit, server):
    page = signed_in(visit(), administrator(server, unique_name("Ada")), "/admin/words")
    page.evaluate(OUTLAST_TIME_LIMITS, "/words/edits")
    page.get_by_label("Words to add").fill("r2d2")  # refused, as other tests share the list
    button(page, "Save words").click()
    expect(page.get_by_text("which is not a tile")).to_be_visible()


def test_a_review_is_waited_for(visit):
    page = visit()
    page.evaluate(OUTLAST_TIME_LIMITS, "/review")
    start(page, "Letter Connect", opponent="perfect", letters="abca", variant="classic")
    button(page, "Resign").click()
    button(page, "Yes, resign").click()
    expect(page.get_by_text("lasts exactly 3 moves")).to_be_visible()

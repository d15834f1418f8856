from typing import get_args

import pytest

from wordhall.sheets.sheet import SheetKind

COURSES = {
    "kana": ("ja", "en"),
    "japanese": ("ja", "en"),
    "spanish": ("es", "en"),
    "english-ja": ("en", "ja"),
    "english-es": ("en", "es"),
}


def test_the_listing_gives_the_courses_in_order_and_then_the_topics(guest):
    own = guest.call("POST", "/decks", content="el gato,cat\nel perro,dog").json()["name"]
    listed = {
        it["name"]: (it["group"], it["cue_language"], it["response_language"])
        for it in guest.get("/decks").json()["decks"]
    }
    assert [*listed.items()][:5] == [(name, ("course", *it)) for name, it in COURSES.items()]
    assert [*listed.values()][5:15] == [("topic", "ja", "en")] * 10
    assert listed[own] == (None, None, None)
    assert guest.get(f"/decks/{own}").json()["cue_language"] == "es"


@pytest.mark.parametrize("name", COURSES)
def test_a_course_makes_every_kind_of_sheet_with_its_credit(guest, name):
    credit = guest.get(f"/decks/{name}").json()["credit"]
    for kind in get_args(SheetKind):
        sheet = guest.get(f"/decks/{name}/sheet", kind=kind)
        assert (kind, sheet.status_code) == (kind, 200), sheet.text
        assert len(sheet.json()["entries"]) >= 10
        assert sheet.json()["credit"] == credit

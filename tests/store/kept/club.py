"""A sample site's club: a night, a league, a sheet with a note, definitions and a daily deal."""

import json
from types import SimpleNamespace

from fastapi.testclient import TestClient

from tests.site.analysis.test_records import SHEET
from tests.site.clubs.club import Club, ok, resign
from tests.site.daily.days import play_out
from tests.site.support import holder
from wordhall.site.accounts.personal_data import export_player
from wordhall.site.analysis.meanings import own_definition
from wordhall.site.bin import views as bin_views
from wordhall.site.clubs.views.clubs import club_page
from wordhall.site.clubs.views.tournaments import views_of
from wordhall.site.clubs.views.week import club_week
from wordhall.site.ratings.views import profile_of
from wordhall.web.app import create_app
from wordhall.web.settings import Settings


def fill_club(site):
    """Returns the arguments for `describe_club`."""
    club = Club(TestClient(create_app(site, Settings())), "ABCDE", accounts="AB")
    api, (ann, bo) = SimpleNamespace(site=site, clock=site.clock), club.players.values()
    ok(club.change("A", role="director"))
    (night := club.start()).play_round()
    ok(night.enter("BA", 412, 388))
    night.pair()
    site.clock.now += 60
    words = ok(ann.call("POST", "/lists", content="AT\tin a place\nCAT\ta pet [n -S]"))["name"]
    league = club.start(
        "round_robin", "AB", cycles=2, on_site=True, options={"days": 3, "words": words}
    )
    first, second = (league.pair()["pairings"][0]["game"] for _ in "ab")
    ok(ann.post(f"/games/{second}/messages", {"text": "Good luck"}))
    resign(api, bo, first)
    ok(ann.call("DELETE", club.start().path))
    ok(ann.call("DELETE", f"{club.path}/members/{club.ids['E']}"))
    sheet = ok(ann.post("/score-sheets", {"sheet": SHEET, "seat": 0}))["id"]
    ok(ann.call("PUT", f"/games/{sheet}/notes", {"line": 0, "text": "A slow start"}))
    ann.start(
        "crossword", ["you", f"#{bo.id}"], minutes=5, increment=3, handicaps=[{}, {"points": 50}]
    )
    play_out(api, ann, ok(ann.post(f"/deals/{ok(ann.post('/daily/duplicate'))['id']}/games")), 1)
    return {"token": ann.token, "club_id": club.page()["id"], "words": words}


def describe_club(site, token, club_id, words):
    ann = holder(site, token)
    page = site.run(club_page, ann, club_id)
    tournaments = site.run(views_of, [each.id for each in page.tournaments])
    return {
        "page": page,
        "tournaments": [each.shown_to(ann, None) for each in tournaments],
        "week": site.run(club_week, ann, club_id, None, "UTC"),
        "profile": site.run(profile_of, ann, ann.id),
        "bin": site.run(bin_views.listing, ann),
        "definition": site.run(own_definition, ann, "cat", None, words),
        "export": json.loads(b"".join(export_player(site.reader, ann))),
    }

"""A leaver's open games end, and what was finished stays."""

import pytest

from tests.server import PASSWORD, Guest, assert_problem
from tests.site.classes.school import join

RESIGN = {"type": "resign"}


@pytest.fixture
def players(api):
    return [Guest(api).sign_up() for _ in range(3)]


def leave(player):
    assert player.post("/me/deletion", {"password": PASSWORD}).status_code == 204


def begin(first, *others, kind="connect", **options):
    game = first.start(kind, ["you", *(f"@{each.name}" for each in others)], **options)
    for each in others:
        assert each.post(f"/games/{game['id']}/seats", {}).is_success
    return first.show(game)


def test_open_games_are_resigned_and_challenges_called_off(players):
    ann, bo, _ = players
    finished, playing = bo.play(begin(bo, ann), RESIGN), begin(ann, bo)
    sent, received = (
        ann.start("connect", ["you", f"@{bo.name}"]),
        bo.start("connect", ["you", f"@{ann.name}"]),
    )
    notes = " ".join(ann.get("/me/deletion").json()["notes"])
    assert all(it in notes for it in ("called off: 3", "without your name: 1"))
    leave(ann)
    outcomes = {it["id"]: it["result"]["outcome"] for it in bo.get("/games").json()["games"]}
    shown = [outcomes[each["id"]] for each in (finished, playing, sent, received)]
    assert shown == ["lost", "won", "finished", "finished"]
    home = bo.get("/me/home").json()
    assert (home["games"], home["challenges"]) == ([], [])
    assert bo.post(f"/games/{sent['id']}/seats", {}).json()["over"]
    assert_problem(bo.post(f"/games/{finished['id']}/rematch"), 403, "player_gone")


def test_a_game_for_three_goes_on_and_a_round_ends_with_its_host(players):
    ann, bo, cy = players
    three = begin(ann, bo, cy, kind="crossword", players=3)
    hosted, attended = ann.start("round"), cy.start("round")
    join(bo, hosted), join(ann, attended)
    leave(ann)
    three = bo.play(bo.show(three), {"type": "pass"})
    assert not cy.play(three, {"type": "pass"})["over"]
    assert (bo.show(hosted)["over"], cy.show(attended)["over"]) == (True, False)

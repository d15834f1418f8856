"""A season's figures, and the puzzles and cards that they lead to."""

from contextlib import closing

import pytest
from sqlalchemy import select

from tests.server import Guest
from tests.site.in_process import InProcess
from tests.site.seasons.games import BINGO, MISSED_BINGO, WORDS, played, seat
from wordhall.errors import BadInput
from wordhall.site.play.jobs.searches import Searches
from wordhall.site.play.queries.games import remove_games
from wordhall.site.play.tables import games
from wordhall.site.seasons import views
from wordhall.site.seasons.reviewing import Backlog
from wordhall.site.seasons.tables import seat_figures
from wordhall.site.vocabulary.source import SiteWordStore


@pytest.fixture
def api(new_database, clock):
    with closing(InProcess(new_database(), clock)) as opened:
        yield opened


@pytest.fixture
def reviews(api, monkeypatch):
    """Does all that is wanted, with no worker process, and says how many games it reviewed."""
    done = []

    def run(searches, search):
        done.append(search)
        return search(SiteWordStore(api.site.reader))

    def catch_up():
        done.clear()
        while api.site.shared(Backlog).review_next():
            pass
        return len(done)

    monkeypatch.setattr(Searches, "run", run)
    return catch_up


@pytest.fixture
def ann(api):
    return Guest(api).sign_up("Ann")


def season(player, **query):
    return player.get(f"/players/{player.id}/season", **query).json()


def figures(player, *names, **query):
    return tuple(map(season(player, **query).get, names))


def test_scores_show_at_once_and_only_what_is_asked_for_is_reviewed_once(api, ann, reviews):
    assert figures(ann, "games", "years", "mean_score") == (0, [], None)
    bo = Guest(api)
    game = played(api, BINGO, ann, bo)
    played(api, MISSED_BINGO, ann, bo)
    played(api, MISSED_BINGO.replace("Ann", "Annie"), ann, ann)
    ann.start("crossword")
    assert reviews() == 0
    names = "games", "waiting", "mean_score", "best_score", "bingos", "bingos_a_game"
    assert figures(ann, *names, "accuracy") == (2, 2, 53, 96, 0, None, None)
    best = {"game": game, "word": "maximum", "points": 96, "language": "en"}
    assert season(ann)["best_plays"][0] == best
    assert reviews() == 2
    api.restart()
    assert (figures(ann, *names), reviews()) == ((2, 0, 53, 96, 1, 0.5), 0)


def test_accuracy_is_that_of_the_games_own_review(api, ann, reviews):
    game = played(api, MISSED_BINGO, ann, bo := Guest(api))
    assert (season(ann)["waiting"], season(bo)["waiting"], reviews()) == (1, 1, 2)
    reviewed = ann.get(f"/games/{game}/review").json()["players"]
    assert [season(it)["accuracy"] for it in (ann, bo)] == [it["accuracy"] for it in reviewed]
    assert season(bo)["lessons"]["mistakes"][0]["kind"] == "phony"


def test_a_season_is_a_year_and_the_latest_with_games_comes_first(api, ann):
    played(api, BINGO, ann, Guest(api))
    first = season(ann)["year"]
    api.clock.now += 366 * 24 * 3600
    assert figures(ann, "year", "years") == (first, [first])
    played(api, MISSED_BINGO, ann, Guest(api))
    assert figures(ann, "years", "mean_score") == ([first + 1, first], 10)
    assert figures(ann, "year", "mean_score", year=first) == (first, 96)
    assert ann.get(f"/players/{ann.id}/season", year=10**20).status_code == 422


def test_figures_follow_a_claim_that_changes_and_go_with_their_game(api, ann, reviews):
    game = played(api, BINGO, ann, bo := Guest(api))
    assert (season(ann)["mean_score"], reviews()) == (96, 1)
    seat(api, game, bo, ann)
    assert figures(bo, "bingos", "waiting") == (1, 0)
    assert figures(ann, "mean_score", "bingos", "waiting") == (0, 0, 1)
    api.site.run(remove_games, api.site.reader.scalars(select(games.c.number)))
    assert (reviews(), api.site.reader.rows(select(seat_figures))) == (0, [])


def test_a_game_that_cannot_be_reviewed_is_not_waited_for(api, ann, monkeypatch):
    def refuse(searches, search):
        raise BadInput("That would take too long to work out.")

    monkeypatch.setattr(Searches, "run", refuse)
    played(api, BINGO, ann, Guest(api))
    season(ann)
    api.site.shared(Backlog).review_next()
    assert figures(ann, "waiting", "mean_score", "bingos_a_game") == (0, 96, None)


def test_mistakes_become_puzzles_and_cards_for_their_player_alone(api, ann, reviews, monkeypatch):
    game = played(api, MISSED_BINGO, ann, bo := Guest(api))
    year = {"year": season(ann)["year"]}
    reviews()
    lessons = season(ann)["lessons"]
    assert lessons["mistakes"][0]["kind"] == "bingo"
    assert [it["word"] for it in lessons["words"]] == ["aquatic"]

    assert bo.get(f"/players/{ann.id}/season").status_code == 404
    monkeypatch.setattr(views, "may_see_figures", lambda *_: True)
    shown = bo.get(f"/players/{ann.id}/season").json()
    assert (shown["games"], shown["lessons"]) == (1, None)
    assert bo.post("/me/season/cards", year).json()["code"] == "no_missed_words"

    assert ann.post("/me/season/puzzles", year | {"kind": "leave"}).status_code == 404
    found = ann.post("/me/season/puzzles", year | {"kind": "bingo"}).json()
    puzzle = found["id"]
    assert (found["game"], found["answer"]) == (game, None)
    assert bo.get(f"/puzzles/{puzzle}").status_code == 404
    assert ann.post(f"/puzzles/{puzzle}/tries", {}).json()["answer"]["word"] == "AQUATIC"
    left = season(ann)["lessons"]["mistakes"][0]["puzzles"]
    assert left == lessons["mistakes"][0]["puzzles"] - 1

    made, again = (ann.post("/me/season/cards", year).json() for _ in range(2))
    assert (made["added"], again["added"], again["name"]) == (1, 0, made["name"])
    card = ann.get(f"/study/{made['name']}/next").json()["card"]
    assert (card["prompt"], card["item"]["notes"][0]["text"]) == ("AACIQTU", "of water [adj]")


def test_a_missed_word_that_waits_in_a_long_deck_comes_forward(api, ann, reviews):
    words = ann.call("POST", "/lists", content=WORDS).json()["name"]
    wanted = {"title": "All", "words": words, "query": {"likeliest": 9}}
    deck = ann.post("/anagram-decks", wanted).json()["name"]
    played(api, MISSED_BINGO, ann, Guest(api))
    year = season(ann)["year"]
    reviews()
    assert ann.post("/me/season/cards", {"year": year}).json()["name"] == deck
    assert ann.get(f"/study/{deck}/next").json()["card"]["prompt"] == "AACIQTU"


def test_a_claimed_records_mistakes_are_those_of_the_claimed_seat(api, reviews):
    played(api, BINGO, Guest(api), cy := Guest(api).sign_up("Cy"))
    seat(api, played(api, MISSED_BINGO, cy), cy, Guest(api))
    assert "AACIQTU" in cy.post("/puzzles/next", {"mistakes": True}).json()["puzzle"]["position"]


def test_neither_points_to_start_with_nor_the_same_tiles_again_count(ann):
    game = ann.start("crossword", ["you", "greedy"], handicaps=[{"points": 500}, {}])
    ann.play(game, {"type": "resign"})
    ann.play(ann.post("/games", {"replay_of": game["id"]}).json(), {"type": "resign"})
    assert figures(ann, "games", "mean_score", "best_score") == (1, 0, 0)

"""A word list's own definitions, through all that happens to a list."""

from contextlib import closing
from functools import partial
from itertools import product

import pytest

from tests.server import Guest
from tests.site.in_process import InProcess
from tests.site.support import holder
from wordhall import word_list
from wordhall.library.sources import word_store_of
from wordhall.site.admin.actions import default_list as admin
from wordhall.site.admin.views import word_versions
from wordhall.site.common.options import Retention
from wordhall.site.play.logs import latest
from wordhall.site.settings.queries import current_settings
from wordhall.site.upkeep.clean_up import clean_up
from wordhall.site.vocabulary.lists import editing
from wordhall.site.vocabulary.lists.actions import publish_list
from wordhall.site.vocabulary.lists.source import default_list, words_named
from wordhall.site.vocabulary.queries import stored_bytes
from wordhall.site.vocabulary.uploads import UploadedFile

CLUB = (
    "AT in the place of [prep]\nCAT a pet [n -S]\nACT to do [v -ED, -ING, -S]\nCATS <cat=n> [n]\n"
)
BARE = "at\ncat\nact\ncats\n"


@pytest.fixture
def api(new_database, clock):
    with closing(InProcess(new_database(), clock)) as opened:
        yield opened


@pytest.fixture
def ann(api):
    return Guest(api).sign_up("Ann")


def imported(guest, text=CLUB):
    return guest.call("POST", "/lists", content=text).json()["name"]


def meant(guest, word, **source):
    return guest.get(f"/meanings/{word}", **source).json()["definition"]


def test_cards_follow_their_list_s_definitions_and_keep_their_progress(api, ann):
    name, bo = imported(ann, BARE), Guest(api)
    wanted = {"title": "Club", "words": name, "merge": True}
    deck = bo.post("/anagram-decks", wanted | {"pasted": "cat"}).json()["name"]
    bo.post("/anagram-decks", wanted | {"pasted": "at", "kind": "hooks"})

    def notes():
        listed = bo.get(f"/study/{deck}/words").json()["words"]
        return [[f"{it['label']} {it['text']}" for it in each["item"]["notes"]] for each in listed]

    card = bo.get(f"/study/{deck}/next").json()["card"]
    assert bo.post(f"/study/{deck}/answers", {"card": card["id"], "reveal": True}).is_success
    counts = bo.get(f"/study/{deck}").json()
    for revision, text in enumerate(["a pet", "a small tiger"]):
        ann.call("PATCH", f"/lists/{name}", {"revision": revision, "add": f"cat: {text}"})
        assert notes() == [[f"CAT {text}"]] * 2
    ann.call("DELETE", f"/lists/{name}")
    assert (notes(), bo.get(f"/study/{deck}").json()) == ([["CAT a small tiger"]] * 2, counts)


def test_duplicate_shows_them_for_a_closed_turn_and_not_for_an_open_one(api, ann):
    words = ["".join(pair) for pair in product("aeiou", "bcdfghjklmnpqrstvwxyz")]
    name = imported(ann, "".join(f"{word}\tall about {word} [n]\n" for word in words))
    game = ann.start("duplicate", words=name, turns=2, alone=True, seconds=None)
    turn = api.site.run(latest, game["id"]).deal.turns[0]
    dealt = {it.word.lower() for it in (turn.best, *turn.others)}
    assert not any(meant(ann, word, game=game["id"]) for word in dealt)
    rack = {tile["letter"].lower() for tile in game["view"]["turn"]["rack"]}
    own, unplayed, *_ = sorted(set(words) - dealt, key=lambda word: not set(word) <= rack)
    ann.play(game, {"type": "play", "at": "8H", "word": own.upper()})
    defined = {word for word in (*dealt, own, unplayed) if meant(ann, word, game=game["id"])}
    assert defined == {*dealt, own}


def test_they_are_previewed_and_then_show_wherever_the_list_is_used(api, ann):
    tabbed = "".join(line.replace(" ", "\t", 1) for line in CLUB.splitlines(keepends=True))
    assert ann.call("POST", "/decks/preview", content=tabbed).json()["like_a_list"]
    preview = ann.call("POST", "/lists/preview", content=tabbed).json()
    assert (preview["defined"], preview["definitions"]["cat"]) == (4, "a pet [n -S]")
    name = imported(ann)
    api.restart()
    assert ann.get("/words/cats", words=name).json()["definition"] == "CAT, a pet [n]"
    found = ann.get("/words", words=name, anagram="tac").json()["words"]
    assert [it["definition"] for it in found] == ["to do [v -ED, -ING, -S]", "a pet [n -S]"]
    assert "at,in the place of [prep]" in ann.get("/words.csv", words=name).text
    assert (meant(ann, "CAT", words=name), meant(ann, "cat")) == ("a pet [n -S]", None)
    assert ann.get("/meanings", words=name).json() == {"defined": 4}
    assert "cat\\ta pet [n -S]" in ann.get("/me/export").text


def test_the_same_words_from_someone_else_do_not_get_them(api, ann):
    imported(ann)
    bare = imported(bo := Guest(api), BARE)
    assert meant(bo, "cat", words=bare) is None
    sizes = [api.site.run(stored_bytes, each.id) for each in (bo, ann)]
    assert sizes[0] < sizes[1]


def test_an_edit_keeps_corrects_and_removes_them_also_for_earlier_games(ann):
    name = imported(ann)
    game = ann.play(ann.start("crossword", words=name), {"type": "resign"})
    text = "#player1 a Ann\n#player2 b Bo\n>a: ACT 8H CAT +10 10\n"
    record = ann.call("POST", f"/records/crossword?words={name}", content=text).json()
    change = {"revision": 0, "add": "cat: a small pet\nQI a life force\nact", "remove": "at"}
    edited = ann.call("PATCH", f"/lists/{name}", change).json()
    assert (edited["added"], edited["defined"], edited["list"]["defined"]) == (1, 2, 4)
    assert [meant(ann, "cat", game=it["id"]) for it in (game, record)] == ["a small pet"] * 2
    copy = imported(ann, ann.get(f"/lists/{name}/file").text)
    assert [meant(ann, word, words=copy) for word in ("qi", "act", "at")] == [
        "a life force",
        "to do [v -ED, -ING, -S]",
        None,
    ]


def test_a_list_that_came_without_them_gets_them_from_a_file(api, ann):
    path = f"/lists/{(name := imported(ann, 'cat, dog'))}/definitions"
    assert Guest(api).call("PUT", path, content=CLUB).status_code == 403
    assert ann.call("PUT", path, content=BARE).json()["code"] == "no_definitions"
    edited = ann.call("PUT", path, content=CLUB).json()
    assert (edited["list"]["words"], edited["defined"]) == (["cat", "dog"], 1)
    assert edited["notes"] == ["Defined words that this list lacks, which were left out: 3."]
    assert meant(ann, "cat", words=name) == "a pet [n -S]"


@pytest.mark.parametrize("challenge", ["void", "double"])
def test_in_play_they_prove_no_word_valid_that_was_in_doubt(ann, challenge):
    pairs = [a + b for a in "abcdefghijklmnopqrstuvwxyz" for b in "abcdefghijklmnopqrstuvwxyz"]
    name = imported(ann, "".join(f"{word}\ttwo of {word} [n]\n" for word in pairs))
    game = ann.start("crossword", words=name, challenge=challenge)
    word = "".join(tile["letter"] for tile in game["view"]["rack"] if tile["letter"])[:2]
    game = ann.play(game, {"type": "play", "at": "8H", "word": word.upper()})
    shown = partial(meant, ann, game=game["id"])
    assert (bool(shown(word)), shown("zz")) == (challenge == "void", None)
    ann.play(game, {"type": "resign"})
    assert shown(word) == f"two of {word} [n]"


def test_they_wait_in_the_bin_and_go_when_the_list_is_erased(api, ann):
    ann.call("DELETE", f"/lists/{(name := imported(ann))}")
    api.pass_days(20)
    (thing,) = ann.get("/me/bin").json()["things"]
    ann.post(f"/me/bin/{thing['id']}/restore")
    assert meant(ann, "cat", words=name) == "a pet [n -S]"
    ann.call("DELETE", f"/lists/{name}")
    ann.call("DELETE", f"/me/bin/{thing['id']}")
    assert clean_up(api.site, Retention())["unused_definitions"] == 1


def test_a_published_list_that_is_replaced_by_bare_words_keeps_them(site, write):
    for text in (CLUB, "cat\ndog"):
        site.run(publish_list, word_list(write(text)), "Club", True)
    assert dict(site.run(words_named, "club").definitions) == {"cat": "a pet [n -S]"}


def test_the_sites_own_list_keeps_them_through_restarts_and_versions(api, ann, write, monkeypatch):
    monkeypatch.setattr(editing, "run_job", lambda job, report, is_long: job(report))
    site, by = api.site, holder(api.site, ann.token)

    def start_with(text):
        site.run(admin.apply_start_options, word_store_of(write(text), None))

    def change(action, *arguments):
        return site.run(action, by, site.run(current_settings).revision, *arguments)

    start_with(BARE)
    change(admin.edit_default_list, "dog", "")
    start_with(CLUB)  # as after an upgrade: the same words, whose definitions are now read
    assert ("dog" in site.run(default_list), meant(ann, "cat")) == (True, "a pet [n -S]")
    change(admin.edit_default_list, "cat: a mouser", "")
    start_with(CLUB)
    assert meant(ann, "cat") == "a mouser"
    assert change(admin.replace_default_list, UploadedFile(write("cat\nemu"))).notes
    assert dict(site.run(default_list).definitions) == {"cat": "a mouser"}
    api.pass_days(400)
    seen = []
    for each in site.run(word_versions)[1:4]:
        change(admin.restore_default_list, each.version, each.definitions)
        seen.append(meant(ann, "cat"))
    assert seen == ["a mouser", "a pet [n -S]", None]

"""Cards outlive their items, and never pass to other words."""

import pytest

from tests.server import Guest, assert_problem
from tests.site.classes.school import WORDS, edit, in_bin, learn
from tests.words.decks.samples import wav
from wordhall.refusals import Conflict
from wordhall.site.common import Player
from wordhall.site.vocabulary.decks.actions.whole import publish_deck
from wordhall.site.vocabulary.deletion.actions import delete_deck
from wordhall.site.vocabulary.uploads import UploadedFile
from wordhall.words.decks.reader import DeckChoices

PETS = "\n".join(map(",".join, WORDS.items()))
CLOZE = "El {{c1::gato}} come pescado"


@pytest.fixture
def ann(api):
    return Guest(api)


def add(player, text=PETS, **choices):
    return player.call("POST", "/decks", content=text, params=choices).json()["name"]


def replace(player, deck, text, **choices):
    answer = player.call("PUT", f"/decks/{deck}/file", content=text, params=choices)
    assert answer.status_code == 200, answer.text
    return answer.json()


def preview(player, deck, text, **choices):
    return player.call("POST", f"/decks/{deck}/file/preview", content=text, params=choices).json()


def progress(player, deck):
    """Each item's cards and log, by its two sides."""
    rows = player.get(f"/decks/{deck}").json()["rows"]
    its = (player.get(f"/study/{deck}/items", item=row["id"]).json()["items"][0] for row in rows)
    return {
        (row["cue"], row["response"]): (it["cards"], it["log"])
        for row, it in zip(rows, its, strict=True)
        if it["cards"]
    }


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("cat,gato\ndog,perro\nfish,pez\nbear,oso", {"swap": True}),
        (
            "chat,gato,cat\nchien,perro,dog\nbar,pez,fish\nours,oso,bear",
            {"cue_column": 1, "response_column": 2},
        ),
        ("word,meaning,tags\ngato,cat,a\nperro,dog,a\nsol,sun,b", {"part": "a"}),
    ],
)
def test_a_newer_file_is_read_as_the_first_was(ann, text, choices):
    learn(ann, deck := add(ann, text, **choices))
    before = progress(ann, deck)
    counts = preview(ann, deck, text)
    assert [counts[it] for it in ("added", "changed", "removed")] == [0, 0, 0]
    replace(ann, deck, text)
    assert progress(ann, deck) == before != {}
    assert preview(ann, deck, text, afresh=True)["added"] > 0
    for form in ("csv", "json", "apkg"):
        replace(ann, deck, ann.get(f"/decks/{deck}/file", format=form).content)
        assert progress(ann, deck).keys() == before.keys()
    assert preview(ann, deck, text)["added"] == 0


def test_the_other_direction_has_cards_of_its_own(ann):
    text = f"{PETS}\nproblema,problem"
    learn(ann, deck := add(ann, text), words=WORDS | {"problema": "problem"})
    before = progress(ann, deck)
    assert replace(ann, deck, text, swap=True)["rows"][0]["cue"] == "cat"
    assert progress(ann, deck) == {}
    replace(ann, deck, text, swap=False)
    assert progress(ann, deck) == before


def test_a_language_that_was_set_stays(ann):
    deck = add(ann, swap=True)
    ann.call("PATCH", f"/decks/{deck}", {"revision": 0, "cue_language": "fi"})
    assert replace(ann, deck, "sol,sun\nmar,sea")["cue_language"] == "fi"


@pytest.mark.parametrize("wrong", ["sol,sun\nmar,sea", "chat,cat\nchien,dog\nbar,fish\nours,bear"])
def test_the_wrong_file_and_then_the_right_one_lose_nothing(api, ann, wrong):
    learn(ann, deck := add(ann))
    cat = ann.get(f"/decks/{deck}").json()["rows"][0]["id"]
    page = ann.call("PUT", f"/decks/{deck}/media?item={cat}", content=wav()).json()
    before, counts = progress(ann, deck), ann.get(f"/study/{deck}").json()
    shown = preview(ann, deck, wrong)
    assert (shown["removed"], ann.get(f"/decks/{deck}").json()) == (4, page)
    assert shown["consequences"]["notes"][0] == "4 words go, of which you have studied 4."

    replace(ann, deck, wrong)
    assert (progress(ann, deck), ann.get(f"/study/{deck}").json()["due"]) == ({}, 0)
    api.restart()
    assert replace(ann, deck, PETS)["rows"] == page["rows"]
    assert (progress(ann, deck), ann.get(f"/study/{deck}").json()) == (before, counts)
    assert ann.get(f"/media/{page['rows'][0]['sound']}").content == wav()


def test_a_pair_that_is_typed_in_again_has_its_cards_back(ann):
    learn(ann, deck := add(ann))
    before = progress(ann, deck)
    edit(ann, deck, remove=["pez"], change={"oso": ("vaca", "pear")})
    assert [cue for cue, _ in progress(ann, deck)] == ["gato", "perro"]
    assert ann.get(f"/study/{deck}").json()["new"] == 1
    edit(ann, deck, add=[("pez", "fish")], change={"vaca": ("oso", "bear")})
    assert progress(ann, deck) == before


def test_cards_go_with_their_words_from_row_to_row(ann):
    learn(ann, deck := add(ann))
    before = progress(ann, deck)
    page = edit(ann, deck, change={"gato": ("perro", "dog"), "perro": ("gato", "cat")})
    assert ([it["cue"] for it in page["rows"][:2]], progress(ann, deck)) == (
        ["perro", "gato"],
        before,
    )
    edit(ann, deck, change={"pez": ("oso", "bear")}, remove=["oso"])
    assert progress(ann, deck) == {key: it for key, it in before.items() if key[0] != "pez"}


def test_a_cue_that_returns_with_another_meaning_is_new(ann):
    learn(ann, deck := add(ann))
    replace(ann, deck, "sol,sun\nmar,sea")
    replace(ann, deck, "gato,jack\nperro,dog")
    assert [*progress(ann, deck)] == [("perro", "dog")]


def test_a_correction_keeps_its_cards_and_an_unstudied_row_its_id(ann):
    deck = add(ann)
    ids = [row["id"] for row in ann.get(f"/decks/{deck}").json()["rows"]]
    assert [it["id"] for it in edit(ann, deck, change={"oso": ("vaca", "cow")})["rows"]] == ids
    learn(ann, deck, words=WORDS | {"vaca": "cow"})
    edit(ann, deck, change={"gato": ("el gato", "the cat"), "pez": ("pescado", "fish")})
    assert len(progress(ann, deck)) == 4


def ask_all(player, deck):
    """A sitting. Returns each card's first step and its prompt, by its answer."""
    asked, path = {}, f"/study/{deck}"
    while card := player.get(f"{path}/next").json()["card"]:
        expected = player.post(f"{path}/answers", {"card": card["id"], "reveal": True}).json()[
            "expected"
        ]
        asked.setdefault(expected, (card["step"], card["prompt"]))
        player.post(f"{path}/answers", {"card": card["id"], "text": expected})
    return asked


@pytest.mark.parametrize("by_file", [False, True])
def test_a_cloze_s_cards_follow_its_gaps(api, ann, by_file):
    def regap(was, text):
        if by_file:
            replace(ann, deck, f"{text}\tnote\nsol\tsun")
        else:
            edit(ann, deck, change={was: (text, "")})
        return text

    deck = add(ann, f"{CLOZE}\tnote\nsol\tsun")
    ask_all(ann, deck)
    now = regap(CLOZE, "El {{c2::gato}} come {{c1::pescado}}")
    assert ask_all(ann, deck) == {"pescado": ("teach", "El gato come […]")}
    now = regap(now, "El gato {{c2::come}} pescado")
    assert ask_all(ann, deck) == {"come": ("teach", "El gato […] pescado")}
    regap(now, "El {{c3::gato}} come pescado")
    api.pass_days(30)
    assert ask_all(ann, deck).items() >= {"gato": ("type", "El […] come pescado")}.items()
    copy = add(ann, ann.get(f"/decks/{deck}/file", format="apkg").content)
    assert "gato" not in ask_all(ann, copy)


def test_a_sitting_goes_on_when_its_word_is_deleted(ann):
    path = f"/study/{(deck := add(ann))}"
    card = ann.get(f"{path}/next").json()["card"]
    ann.post(f"{path}/answers", {"card": card["id"], "knew": True})
    edit(ann, deck, remove=[card["prompt"]])
    assert_problem(ann.post(f"{path}/answers", {"card": card["id"]}), 422, "no_such_item")
    assert ann.get(f"{path}/next").json()["card"]["prompt"] == "perro"


def test_a_friend_s_days_of_study_outlast_the_deck(api, ann):
    learn(friend := Guest(api), deck := add(ann))
    before = friend.get("/me/study").json()["calendar"]
    assert (
        "Other people who study these words: 1."
        in ann.get(f"/decks/{deck}/deletion").json()["notes"]
    )
    ann.call("DELETE", f"/decks/{deck}")
    ann.call("DELETE", *in_bin(ann).values())
    api.pass_days(3)
    assert friend.get("/me/study").json()["calendar"] == before != {}


def test_cards_do_not_pass_to_a_new_deck_of_the_site_with_an_old_name(api, ann, write):
    def publish(text):
        api.site.run(publish_deck, UploadedFile(write(text)), DeckChoices(), "week", False)

    publish("id,word,meaning\n1,gato,cat\n2,perro,dog")
    learn(ann, "week")
    api.site.run(delete_deck, Player("", "Root", "account", admin=True), "week")
    with pytest.raises(Conflict, match="in the bin"):
        publish("sol,sun\nmar,sea")
    api.pass_days(31)
    publish("id,word,meaning\n1,sol,sun\n2,mar,sea")
    assert ann.get("/study/week").json()["new"] == 2

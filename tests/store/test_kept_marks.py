"""A class from format 2 has the marks that its reports showed, and those that they had lost."""

import json
import shutil
from contextlib import closing

import pytest

from tests.server import PASSWORD, Guest
from tests.site.classes.school import learn, sit
from tests.site.in_process import InProcess
from tests.store.kept.make import FOLDER
from tests.support import FakeClock, cut_to
from wordhall.site.upkeep.backups import restore

RECORD = json.loads((FOLDER / "marks" / "format-2.json").read_text())
WORK, REPORTS = RECORD["work"], RECORD["reports"]


def sign_in(api, **keys):
    return (player := Guest(api)).adopt(player.post("/sessions", keys))


def marks(teacher, name):
    return [
        (it["words"], it["summary"]) for it in teacher.get(f"{WORK[name]}/report").json()["pupils"]
    ]


@pytest.fixture
def api(tmp_path, new_database):
    restore(
        shutil.copy(FOLDER / "marks" / "format-2.db", tmp_path), database := new_database(bare=True)
    )
    with closing(InProcess(database, FakeClock(RECORD["at"]))) as opened:
        yield opened


def test_the_marks_are_kept_and_the_class_goes_on(api):
    teacher = sign_in(api, name=RECORD["teacher"], password=PASSWORD)
    for name in ("learn", "test", "play", "hidden", "built in", "round"):
        assert cut_to(REPORTS[name], teacher.get(f"{WORK[name]}/report").json()) == REPORTS[name]

    assert [it["words"] for it in REPORTS["half"]["pupils"]] == ["----"] * 3
    whole, half, _ = marks(teacher, "half")
    assert (whole, sorted(half[0])) == (("kkkk", "4 of 4 right"), [*"---m"])
    assert (len(REPORTS["edited"]["items"]), REPORTS["deleted"]["status"]) == (2, 404)
    assert marks(teacher, "edited")[0] == marks(teacher, "deleted")[0] == ("mkk", "2 of 3 right")
    bo = sign_in(api, login_code=RECORD["login_code"])
    sit(bo, WORK["edited"], {"rojo": "red"})
    assert teacher.get(f"{WORK['edited']}/corrections").json()["items"][0]["gained"] == 1
    teacher.post(f"{WORK['edited']}/corrections")
    assert marks(teacher, "edited")[:2] == [("kkk", "3 of 3 right"), ("kmm", "1 of 3 right")]

    assert teacher.get("/me/home").json()["challenges"] == []
    path = f"/decks/{RECORD['swapped']}/file"
    teacher.call("PUT", path, content="the wrong,file\nby,mistake")
    assert teacher.call("PUT", path, content="two,dos\nsix,seis").json()["rows"][1]["cue"] == "seis"

    deck = teacher.get(f"/decks/{REPORTS['learn']['deck']}").json()
    teacher.call("DELETE", f"/decks/{deck['name']}")
    assert bo.get(f"/media/{deck['rows'][0]['sound']}").status_code == 200
    learn(bo, deck["name"])
    sit(bo, WORK["half"])
    assert (marks(teacher, "learn")[1][0], marks(teacher, "half")[1][1]) == ("kkkk", "3 of 4 right")
    assert teacher.call("DELETE", WORK["learn"].partition("/assignments")[0]).status_code == 204

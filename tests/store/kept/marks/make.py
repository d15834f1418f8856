"""Writes a class in its second week, with the reports that an earlier release gave of it.

Serve `format-2.db` with that release, and run `python -m tests.store.kept.marks.make URL`.
"""

import json
import sys
import time
from pathlib import Path

import httpx

from tests.server import FINISH, PASSWORD, Guest, word
from tests.site.classes.school import WORDS, School, answer_move, edit, join, learn, sit
from tests.words.decks.samples import wav

NEXT = {"type": "next"}


def fill(school):
    """Returns the path of each assignment, by name."""
    teacher, (ann, bo, cy), deck = school.teacher, school.pupils, school.deck
    cat = teacher.get(f"/decks/{deck}").json()["rows"][0]["id"]
    teacher.call("PUT", f"/decks/{deck}/media?item={cat}", content=wav(frames=8))
    learn(cy, deck, [("pez", "private")])
    work = {goal: school.assign(goal=goal) for goal in ("learn", "test", "play")}
    learn(ann, deck, [("pez", "fin"), ("pez", "fins")])
    card = bo.get(f"/study/{deck}/next").json()["card"]
    card = bo.post(f"/study/{deck}/answers", {"card": card["id"], "knew": True}).json()["next"]
    for said in ({"text": "kitty"}, {"overrule": True}):
        bo.post(f"/study/{deck}/answers", {"card": card["id"], **said})
    ann.play(sit(ann, work["test"], WORDS | {"oso": "cow"}), NEXT)

    work["hidden"] = school.assign(goal="play", game="hand", items=[cat])
    ann.play(ann.play(ann.post(f"{work['hidden']}/games").json(), word("gato")), FINISH)
    work["built in"] = school.assign(deck="food", items=["201", "202"])
    game = teacher.start("round", deck=deck, seconds=None)
    ann.play(join(ann, game), answer_move(teacher.play(teacher.show(game), NEXT), rightly=False))
    teacher.play(teacher.show(game), {"type": "end"})
    time.sleep(1)
    work["round"] = (
        f"{school.path}/assignments/{teacher.get(school.path).json()['assignments'][0]['id']}"
    )

    work["half"] = school.assign(goal="test")
    sit(ann, work["half"])
    sit(bo, work["half"], {}, most=1)
    for name in ("edited", "deleted"):
        other = teacher.call("POST", "/decks", content="rojo,rde\nsol,sun\nmar,sea").json()["name"]
        work[name] = school.assign(deck=other, goal="test")
        ann.play(sit(ann, work[name], {"rojo": "red", "sol": "sun", "mar": "sea"}), NEXT)
        edit(teacher, other, change={"rojo": ("rojo", "red")}, remove=["mar"])
    teacher.call("DELETE", f"/decks/{other}")
    time.sleep(1)
    return work


def main(url):
    client = httpx.Client(base_url=url)
    school = School(client, ["Ann", "Bo", "Cy"])
    work = fill(school)
    swapped = school.teacher.call("POST", "/decks?swap=true", content="one,uno\ntwo,dos").json()
    (leaver := Guest(client).sign_up()).start("connect", ["you", f"@{school.teacher.name}"])
    leaver.post("/me/deletion", {"password": PASSWORD})
    record = {
        "teacher": school.teacher.name,
        "login_code": school.cards[1]["login_code"],
        "swapped": swapped["name"],
        "at": time.time(),
        "work": work,
        "reports": {name: school.report(path) for name, path in work.items()},
    }
    Path(__file__).with_name("format-2.json").write_text(json.dumps(record) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])

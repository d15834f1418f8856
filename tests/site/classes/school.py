"""A class with its people, made through the API."""

from tests.server import Guest

WORDS = {"gato": "cat", "perro": "dog", "pez": "fish", "oso": "bear"}


class School:
    def __init__(self, client, names=("Ann", "=Bo <b>")):
        self.client, self.teacher = client, Guest(client).sign_up()
        made = self.teacher.post("/classes", {"title": "7B"}).json()
        self.path, self.code = f"/classes/{made['id']}", made["code"]
        self.cards = self.teacher.post(f"{self.path}/pupils", {"names": names}).json()["pupils"]
        self.pupils = [self.sign_in(card["login_code"]) for card in self.cards]
        text = "\n".join(map(",".join, WORDS.items()))
        self.deck = self.teacher.call("POST", "/decks", content=text).json()["name"]

    def sign_in(self, code):
        pupil = Guest(self.client)
        return pupil.adopt(pupil.post("/sessions", {"login_code": code}))

    def assign(self, **terms):
        made = self.teacher.post(f"{self.path}/assignments", {"deck": self.deck, **terms})
        assert made.status_code == 201, made.text
        return f"{self.path}/assignments/{made.json()['id']}"

    def report(self, assignment):
        return self.teacher.get(f"{assignment}/report").json()


def join(player, game, name="Someone"):
    answer = player.post("/join", {"code": game["view"]["pin"], "name": name})
    assert answer.status_code == 200, answer.text
    return player.show({"id": answer.json()["game"]})


def answer_move(game, rightly=True):
    question = game["view"]["question"]
    right = question["choices"].index(WORDS[question["prompt"]])
    return {"type": "answer", "question": question["number"], "choice": (right + (not rightly)) % 4}


def sit(pupil, assignment, answers=WORDS, most=None):
    """Answer a test's questions, or so many, and press nothing after the last."""
    game = pupil.post(f"{assignment}/games").json()
    asked = (game["view"]["question"] or {"number": 0})["number"]
    for number in range(asked + 1, game["view"]["questions"] + 1)[:most]:
        game = pupil.play(game, {"type": "next"})
        text = answers.get(game["view"]["question"]["prompt"], "no idea")
        game = pupil.play(game, {"type": "answer", "question": number, "text": text})
    return game


def learn(pupil, deck, slips=(), words=WORDS):
    """A whole sitting. `slips` are wrong answers to type first, each with its prompt."""
    slips = list(slips)
    for _ in range(500):
        if not (card := pupil.get(f"/study/{deck}/next").json()["card"]):
            return
        text = words[card["prompt"]] if card["prompt"] in words else _cue_for(card, words)
        if card["step"] == "type" and slips and card["prompt"] == slips[0][0]:
            text = slips.pop(0)[1]
        assert pupil.post(f"/study/{deck}/answers", {"card": card["id"], "text": text}).is_success
    raise AssertionError(f"The sitting does not end: {card}")


def _cue_for(card, words):
    return next(cue for cue, response in words.items() if response == card["prompt"])


def edit(owner, deck, **change):
    """`remove` lists cues, and `change` has a new pair for each of some cues."""
    page = owner.get(f"/decks/{deck}").json()
    ids = {row["cue"]: row["id"] for row in page["rows"]}
    body = {
        "revision": page["revision"],
        "remove": [ids[cue] for cue in change.get("remove", ())],
        "add": [{"cue": cue, "response": response} for cue, response in change.get("add", ())],
        "change": [
            {"id": ids[old], "cue": cue, "response": response}
            for old, (cue, response) in change.get("change", {}).items()
        ],
    }
    answer = owner.call("PATCH", f"/decks/{deck}", body)
    assert answer.status_code == 200, answer.text
    return answer.json()


def in_bin(player):
    """The path of each thing, by its title."""
    return {it["title"]: f"/me/bin/{it['id']}" for it in player.get("/me/bin").json()["things"]}

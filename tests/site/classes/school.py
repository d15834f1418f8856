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

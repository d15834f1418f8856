"""One player at one deck, through the API."""

JAPANESE = "Word,Reading,Meaning\n猫,ねこ,cat\n学校,がっこう,school\n橋,はし,bridge"


class AtDeck:
    def __init__(self, player, text="gato,cat\nperro,dog\npez,fish", name=None, **settings):
        self.player = player
        self.name = name or player.call("POST", "/decks", content=text).json()["name"]
        self.path = f"/study/{self.name}"
        assert player.call("PATCH", "/me/study", settings).is_success

    def get(self, path="", **query):
        answer = self.player.get(self.path + path, **query)
        assert answer.is_success, answer.text
        return answer.json()

    def post(self, path, body=None):
        answer = self.player.post(self.path + path, body)
        assert answer.is_success, answer.text
        return answer.content and answer.json()

    def prefer(self, **choices):
        answer = self.player.call("PATCH", f"{self.path}/preferences", choices)
        assert answer.is_success, answer.text

    def next(self):
        return self.get("/next")["card"]

    def answer(self, card, **given):
        return self.post("/answers", {"card": card["id"], **given})

    def sit(self):
        """Answers all that waits rightly. Returns what was asked."""
        asked = []
        while card := self.next():
            self.answer(card, text=self.answer(card, reveal=True)["expected"])
            asked.append(card)
        return asked

    def studied(self, card):
        return self.get("/items", item=card["item_id"])["items"][0]

    def cards(self, card):
        """Its item's, by side, without the count of turns."""
        return {it["side"]: it | {"turn": None} for it in self.studied(card)["cards"]}

    def progress(self):
        shown = self.player.get("/me/study").json()
        return sum(shown["calendar"].values()), shown["reviews"], shown["true_retention"]

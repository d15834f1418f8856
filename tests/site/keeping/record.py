"""What the site has told the stateful test's people, and checking that it still says so."""

from random import Random

from tests.site.keeping.things import Word

ACTIONS = []


def action(weight):
    return lambda method: ACTIONS.append((method, weight)) or method


class Record:
    def __init__(self, api, seed):
        self.api, self.chance, self._names = api, Random(seed), set()
        self.people, self.card_holders, self.gone = [], set(), set()
        self.decks, self.classes, self.homework, self.races = [], [], [], []
        self.texts = []
        self.results, self.open_games, self.asked = {}, [], {}

    def send(self, player, method, path, body=None, may_repeat=True, **options):
        """Sometimes the commit fails the first time, and sometimes the request is sent twice."""
        if self.chance.random() < 0.1:
            with self.api.failing_commits():
                failed = player.call(method, path, body, **options)
            assert failed.status_code == 503, f"{method} {path}: {failed.text}"
            self.check()
        answer = player.call(method, path, body, **options)
        assert answer.is_success, f"{method} {path}: {answer.text}"
        if may_repeat and self.chance.random() < 0.2:
            assert player.call(method, path, body, **options).status_code < 500
        return answer.json() if answer.content else None

    def read(self, player, path, **query):
        answer = player.get(path, **query)
        assert answer.status_code == 200, f"GET {path}: {answer.text}"
        return answer.json()

    def move(self, player, game, **move):
        body = {"version": game["version"], "move": move}
        return self.send(player, "POST", f"/games/{game['id']}/moves", body)

    def name(self):
        """Unlike any other, so that no answer is almost right."""
        while (text := "".join(self.chance.sample("bcdfghjklmnpqrstvwxz", 8))) in self._names:
            pass
        self._names.add(text)
        return text

    def pick(self, among):
        among = list(among)
        return self.chance.choice(among) if among else None

    def new_words(self):
        return [Word(self.name(), self.name()) for _ in range(3)]

    def open_class(self):
        return self.pick(it for it in self.classes if it.is_there)

    def open_deck(self):
        return self.pick(it for it in self.decks if it.is_there)

    def shown_homework(self):
        return [it for it in self.homework if it.is_there and it.of.is_there]

    # What must hold

    def check(self):
        for work in self.shown_homework():
            self._check_report(work)
        for deck in (it for it in self.decks if it.is_there):
            rows = self.read(deck.owner, deck.path)["rows"]
            assert {it["cue"]: it["response"] for it in rows} == {
                it.cue: it.response for it in deck.words
            }
            for learner, met in deck.met.items():
                if learner not in self.gone:
                    new = self.read(learner, f"/study/{deck.name}")["new"]
                    assert new == len({*deck.words} - met), "progress has gone, or passed on"
        for pupil in {each for it in self.classes if it.is_there for each in it.pupils}:
            assert pupil.get("/me/tokens").status_code != 401, "a pupil has lost their account"
        for race in (it for it in self.races if it.of.is_there):
            rows = self.read(race.of.teachers[0], f"{race.path}/report")["pupils"]
            assert {it["id"]: it["answers"] for it in rows}[race.pupil.id] == race.answers
        for text in (it for it in self.texts if it.is_there):
            first, word = self.read(text.owner, text.path)["words"][0], text.words[text.page - 1]
            assert (first["text"], first["marked"]) == (word, word in text.known)
        self._check_games()
        self._check_memory()

    def _check_memory(self):
        """What the site remembers of a pupil is what it would read afresh."""

        def seen(pupil):
            if (home := pupil.get("/me/home")).status_code == 401:
                return None
            decks = sorted(
                {
                    it["deck"]
                    for part in ("study", "homework")
                    for it in home.json()[part]
                    if it["deck"]
                }
            )
            return home.json(), [pupil.get(f"/study/{it}/next").json() for it in decks]

        for pupil in {each for it in self.classes for each in it.places} - self.gone:
            remembered = seen(pupil)
            with self.api.forgetting():
                assert seen(pupil) == remembered, "something has changed, and was not touched"

    def _check_report(self, work):
        report = self.read(self.pick(work.of.teachers), f"{work.path}/report")
        assert {it["cue"]: it["response"] for it in report["items"]} == work.key
        rows, cues = (
            {it["id"]: it for it in report["pupils"]},
            [it["cue"] for it in report["items"]],
        )
        self._check_markbook(work, rows)
        assert rows.keys() <= {it.id for it in work.of.places}
        for pupil, place in work.of.places.items():
            given, row = work.answers.get(pupil, []), rows.get(pupil.id)
            if row is None:
                assert (pupil in work.pupils, given) == (False, []), "marks have gone"
            elif work.goal == "test":
                tries = work.tries_of(pupil)
                marks = max(tries, key=lambda it: [*it.values()].count("k"))
                assert row["words"] == "".join(marks.get(cue, "-") for cue in cues)
                assert (row["done"], row["left"]) == (len(tries[0]) == len(cues), place.has_left)
                assert row["score"] == row["words"].count("k")
            else:
                # Study for one piece of homework also counts for another with the same words.
                last, work.rows[pupil] = work.rows.get(pupil, row), row
                assert row["answers"] >= max(len(given), last["answers"])
                assert row["done"] == (row["learned"] == len(cues)) >= last["done"]
                pairs = zip(last["words"], row["words"], strict=True)
                assert all("-lkm".index(was) <= "-lkm".index(now) for was, now in pairs)

    def _check_markbook(self, work, rows):
        book = self.read(work.of.teachers[0], f"{work.of.path}/markbook")
        place = [it["title"] for it in book["assignments"]].index(work.title)
        marks = {it["id"]: it["marks"][place] for it in book["pupils"] if it["marks"][place]}
        assert marks.keys() == rows.keys()
        assert all(mark.items() <= rows[key].items() for key, mark in marks.items())

    def _check_games(self):
        for player in {each for _, *two in self.open_games for each in two} - self.gone:
            listed = {it["id"]: it["result"] for it in self.read(player, "/games")["games"]}
            for game, *two in (it for it in self.open_games if player in it[1:]):
                if outcome := self.results.get((game["id"], player)):
                    assert listed[game["id"]]["outcome"] == outcome
                elif game["id"] in listed:  # clean-up takes a game in which nobody ever moves
                    is_over = bool(listed[game["id"]])
                    assert is_over != self.gone.isdisjoint(two), "a game waits for a leaver"

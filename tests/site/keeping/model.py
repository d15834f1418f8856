"""People who use a site at random.

An action is a method marked `@action`, and one that cannot be done just now returns False.
A feature that keeps something adds its actions here, and what must hold to `Record.check`.
"""

from tests.server import PASSWORD, Guest
from tests.site.in_process import DAY
from tests.site.keeping.clubs import ClubActions
from tests.site.keeping.own_games import OwnGameActions
from tests.site.keeping.record import ACTIONS, action
from tests.site.keeping.things import Class, Deck, Homework, Place, Race, Text

PEOPLE = "pupil", "member"


class Model(ClubActions, OwnGameActions):
    """Without clubs and people's own games, a walk of the same length goes deeper into a school."""

    def __init__(self, api, seed, school_only):
        super().__init__(api, seed)
        for _ in range(3):
            self.sign_up()
        self.add_class(), self.add_deck(), self.add_pupil(), self.add_pupil()
        self.actions = [it for it in ACTIONS if not school_only or it[0] in vars(Model).values()]
        if not school_only:
            self.add_tournament()

    def step(self):
        methods, weights = zip(*self.actions, strict=True)
        self.api.clock.now += 60
        while self.chance.choices(methods, weights)[0](self) is False:
            pass
        self.check()

    # People

    @action(1)
    def sign_up(self):
        self.people.append(Guest(self.api).sign_up(self.name()))

    @action(2)
    def delete_account(self):
        if len(self.people) < 3:
            return False
        person, body = self.pick(self.people), {"password": PASSWORD}
        alone = [it for it in self.classes if it.teachers == [person] and not it.is_erased]
        if any(it.is_there and it.pupils for it in alone) or self.needs_director(person):
            assert person.post("/me/deletion", body).status_code == 409
            return True
        self.send(person, "POST", "/me/deletion", body)
        self.people.remove(person)
        self.gone.add(person)
        self.leave_clubs(person)
        for thing in (*alone, *(it for it in (*self.decks, *self.texts) if it.owner is person)):
            thing.is_erased = True
        for each in self.classes:
            each.teachers = [it for it in each.teachers if it is not person]
            self._erase_marks(each, person)
        return True

    # Decks

    @action(2)
    def add_deck(self):
        owner, title = self.pick(self.people), self.name()
        is_swapped = self.chance.random() < 0.5
        deck = Deck("", "deck", title, owner=owner, words=self.new_words(), is_swapped=is_swapped)
        query = {"title": title, "swap": is_swapped, "cue_column": 0, "response_column": 1}
        file = {"content": deck.file_of(deck.words), "params": query}
        deck.path = f"/decks/{self.send(owner, 'POST', '/decks', may_repeat=False, **file)['name']}"
        self.decks.append(deck)

    @action(5)
    def edit_deck(self):
        if not (deck := self.open_deck()):
            return False
        page = self.read(deck.owner, deck.path)
        word, back, spelling = self.pick(deck.words), self.pick(deck.former), self.name()
        (item_id,) = (row["id"] for row in page["rows"] if row["cue"] == word.cue)
        words = deck.words
        if back and self.chance.random() < 0.4:
            edit, words = {"add": [vars(back)]}, [*words, back]
        elif len(words) > 2 and self.chance.random() < 0.6:
            edit, words = {"remove": [item_id]}, [it for it in words if it is not word]
        else:
            edit = {"change": [{"id": item_id, "cue": word.cue, "response": spelling}]}
        self.send(deck.owner, "PATCH", deck.path, {"revision": page["revision"], **edit})
        word.response = spelling if "change" in edit else word.response
        return self._set_words(deck, words)

    @action(4)
    def import_over(self):
        if not (deck := self.open_deck()):
            return False
        words = self.pick([self.new_words(), deck.words, [*deck.former[:3], *deck.words[:2]]])
        file = {"content": deck.file_of(words)}
        preview = deck.owner.call("POST", f"{deck.path}/file/preview", **file).json()
        counts = len({*words} - {*deck.words}), len({*deck.words} - {*words})
        assert (preview["added"], preview["removed"]) == counts
        self.send(deck.owner, "PUT", f"{deck.path}/file", **file)
        return self._set_words(deck, words)

    def _set_words(self, deck, words):
        deck.former = [it for it in (*deck.words, *deck.former) if it not in words]
        deck.words = list(words)
        return True

    @action(6)
    def study(self):
        """By its link. Pupils study through their homework."""
        if not (deck := self.open_deck()):
            return False
        pupils = {each for it in self.classes for each in it.places}
        if not (learner := self.pick(it for it in self.people if it not in pupils)):
            return False
        key = {it.cue: it.response for it in deck.words}
        for cue, _ in self._study(learner, deck, deck.name, key):
            deck.met.setdefault(learner, set()).update(it for it in deck.words if it.cue == cue)
        return True

    def _study(self, learner, deck, address, key, **query):
        """A few cards. Yields the cue of each once it is answered, and whether it was asked."""
        for _ in range(self.chance.randint(1, 6)):
            if not (card := self.read(learner, f"/study/{address}/next", **query)["card"]):
                return
            side = card["id"].split(".")[1]
            prompt, path = card["prompt"], f"/study/{address}/answers"
            if side == "understand":
                assert self.asked.setdefault((deck, card["item_id"]), prompt) == prompt
            text = key.get(prompt, "") if self.chance.random() < 0.8 else self.name()
            self.send(learner, "POST", path, {"card": card["id"], "text": text}, params=query)
            yield self.asked.get((deck, card["item_id"])), card["step"] != "teach"

    # Classes

    @action(1)
    def add_class(self):
        teacher, title = self.pick(self.people), self.name()
        made = self.send(teacher, "POST", "/classes", {"title": title}, may_repeat=False)
        path = f"/classes/{made['id']}"
        self.classes.append(Class(path, "class", title, code=made["code"], teachers=[teacher]))

    @action(2)
    def add_pupil(self):
        if not (to := self.open_class()):
            return False
        body = {"names": [name := self.name()]}
        (card,) = self.send(to.teachers[0], "POST", f"{to.path}/pupils", body)["pupils"]
        pupil = Guest(self.api)
        pupil.adopt(pupil.post("/sessions", {"login_code": card["login_code"]}))
        self.card_holders.add(pupil)
        if len(to.teachers) == 1:
            assert to.teachers[0].post("/me/deletion", {"password": PASSWORD}).status_code == 409
        to.places[pupil] = Place(f"{to.path}/pupils/{pupil.id}", "pupil", name, player=pupil)
        return True

    @action(3)
    def join_class(self):
        to = self.open_class()
        pupils = [each for it in self.classes if it.is_there for each in it.pupils]
        learners = {each for it in self.decks for each in it.met}
        others = (it for it in (*self.people, *pupils) if it not in learners)
        pupil = to and self.pick(it for it in others if it not in (*to.teachers, *to.places))
        if not pupil:
            return False
        self.send(pupil, "POST", "/join", {"code": to.code, "name": (name := self.name())})
        path = f"{to.path}/pupils/{pupil.id}"
        self.send(to.teachers[0], "PATCH", path, {"admit": True})
        to.places[pupil] = Place(path, "pupil", name, player=pupil)
        return True

    @action(2)
    def invite_teacher(self):
        to = self.open_class()
        guest = to and self.pick(it for it in self.people if it not in (*to.teachers, *to.places))
        if not guest:
            return False
        self.send(to.teachers[-1], "POST", f"{to.path}/teachers", {"name": guest.name})
        assert guest.get(f"{to.path}/file").status_code == 403
        self.send(guest, "POST", f"{to.path}/teachers/accept")
        assert guest.call("DELETE", to.path).status_code == 403
        to.teachers.append(guest)
        return True

    @action(2)
    def leave_class(self):
        if not (of := self.open_class()):
            return False
        member = self.pick([*of.pupils, *of.teachers * (len(of.teachers) > 1)])
        if not member:
            return False
        path = f"{of.path}/pupils/{member.id}"
        if member in self.card_holders:
            assert member.call("DELETE", path).status_code == 403
            assert member.post("/me/deletion", {}).status_code == 403
        elif self.send(member, "DELETE", path) or member in of.teachers:
            of.teachers.remove(member)
        else:
            of.places[member].has_left = True
        return True

    def _erase_marks(self, of, pupil):
        of.places.pop(pupil, None)
        self.races = [it for it in self.races if (it.of, it.pupil) != (of, pupil)]
        for each in (it for it in self.homework if it.of is of):
            each.answers.pop(pupil, None)
            each.rows.pop(pupil, None)
            each.earlier_tries.pop(pupil, None)

    # Homework

    @action(5)
    def set_homework(self):
        to, deck = self.open_class(), self.open_deck()
        if not (to and deck) or (teacher := self.pick(to.teachers)) in self._pupils_ever():
            return False
        terms = {"deck": deck.name, "title": self.name(), "goal": self.pick(["learn", "test"])}
        terms["tries"] = 2
        made = self.send(teacher, "POST", f"{to.path}/assignments", terms, may_repeat=False)
        key, path = (
            {it.cue: it.response for it in deck.words},
            f"{to.path}/assignments/{made['id']}",
        )
        more = {"of": to, "deck": deck, "goal": terms["goal"], "key": key}
        self.homework.append(Homework(path, "assignment", terms["title"], **more))
        return True

    def _pupils_ever(self):
        return {each for it in self.classes for each in it.places}

    @action(14)
    def do_homework(self):
        """Some of it, or the rest."""
        work = self.pick(self.shown_homework())
        if not (pupil := work and self.pick(work.pupils)):
            return False
        given = work.answers.setdefault(pupil, [])
        if work.goal == "learn":
            own = self.read(pupil, work.of.path)["homework"]
            (its,) = (each for each in own if each["title"] == work.title)
            cards = self._study(pupil, work.deck, its["deck"], work.key, assignment=its["id"])
            for cue, is_question in () if its["done"] else cards:
                given += [(cue, "")] * is_question
            return True
        if len(given) == len(work.key) and pupil not in work.earlier_tries:
            work.earlier_tries[pupil], work.answers[pupil] = [given], (given := [])
        game = pupil.post(f"{work.path}/games").json()
        for _ in range(min(self.chance.randint(1, 3), len(work.key) - len(given))):
            game = self.move(pupil, game, type="next")
            cue = game["view"]["question"]["prompt"]
            text = self.pick([work.key[cue], work.key[cue], self.name()])
            game = self.move(pupil, game, type="answer", question=len(given) + 1, text=text)
            given.append((cue, text))
        return True

    @action(2)
    def take_corrections(self):
        work = self.pick(it for it in self.shown_homework() if it.goal == "test")
        words = work.deck.words if work and work.deck.is_there else ()
        edits = {
            it.cue: it.response for it in words if work.key.get(it.cue, it.response) != it.response
        }
        if not edits:
            return False
        self.send(work.of.teachers[0], "POST", f"{work.path}/corrections")
        work.key |= edits
        return True

    @action(2)
    def accept_answer(self):
        """Or take that back."""
        work = self.pick(it for it in self.shown_homework() if it.goal == "test")
        if not (given := work and self.pick(it for each in work.answers.values() for it in each)):
            return False
        items = self.read(teacher := work.of.teachers[0], f"{work.path}/report")["items"]
        answer = {"item": next(it["id"] for it in items if it["cue"] == given[0]), "text": given[1]}
        if given in work.accepted:
            self.send(teacher, "DELETE", f"{work.path}/accepted", params=answer)
        else:
            self.send(teacher, "POST", f"{work.path}/accepted", answer)
        work.accepted ^= {given}
        return True

    @action(2)
    def edit_homework(self):
        work = self.pick(it for it in self.shown_homework() if it.goal == "test")
        if not (work and work.of.pupils):
            return False
        only = self.pick([None, {self.pick(work.of.pupils)}])
        change = {"title": (title := self.name()), "pupils": only and [it.id for it in only]}
        self.send(work.of.teachers[-1], "PATCH", work.path, change)
        work.title, work.only = title, only
        return True

    # Texts

    @action(1)
    def add_text(self):
        owner, title, words = self.pick(self.people), self.name(), [self.name(), self.name()]
        body = {"title": title, "language": "en", "text": "\n".join(f"{it} " * 120 for it in words)}
        path = f"/texts/{self.send(owner, 'POST', '/texts', body)['id']}"
        self.texts.append(Text(path, "text", title, owner=owner, words=words))

    @action(2)
    def read_on(self):
        if not (text := self.pick(it for it in self.texts if it.is_there)):
            return False
        page, word = self.pick([1, 2]), self.pick(text.words)
        self.send(text.owner, "PATCH", text.path, {"page": page})
        text.page = page
        change = {"language": "en", "remove" if word in text.known else "add": [word]}
        self.send(text.owner, "PATCH", "/me/known-words", change)
        text.known ^= {word}
        return True

    # The bin

    def _things(self):
        """Each with someone who may delete it, if anyone can reach it."""
        for each in (*self.decks, *self.texts):
            yield each, each.owner, None
        for each in (it for it in self.classes if not it.is_erased):
            yield each, each.teachers[0], None
            inside = [it for it in self.homework if it.of is each] + [*each.places.values()]
            yield from ((it, each.teachers[-1], each) for it in inside if each.is_there)
        yield from self.club_things()

    @action(5)
    def delete(self):
        things = (it for it in self._things() if not getattr(it[0], "has_left", False))
        if not (found := self.pick(it for it in things if it[0].is_there)):
            return False
        thing, by, _ = found
        assert self.read(by, f"{thing.path}/deletion")["notes"]
        self.send(by, "DELETE", thing.path)
        thing.deleted_at = self.api.clock.now
        if thing.kind in PEOPLE:
            thing.has_left = True
        return True

    @action(5)
    def restore_or_erase(self):
        binned = (it for it in self._things() if it[0].deleted_at and not it[0].is_erased)
        if not (found := self.pick(binned)):
            return False
        thing, by, within = found
        held = self.read(by, "/me/bin")["things"]
        (path,) = (f"/me/bin/{it['id']}" for it in held if it["title"] == thing.title)
        if self.chance.random() < 0.8:
            self.send(by, "POST", f"{path}/restore")
            thing.deleted_at = None
            if thing.kind in PEOPLE:
                thing.has_left = False
        else:
            self.send(by, "DELETE", path)
            thing.is_erased = True
            if thing.kind == "pupil":
                self._erase_marks(within, thing.player)
        return True

    @action(2)
    def pass_days(self):
        self.api.pass_days(self.pick([1, 2, 7, 31]))
        places = [each for it in self.classes for each in it.places.values()]
        places += [each for it in self.clubs for each in it.members]
        groups = *self.classes, *self.homework, *self.clubs, *self.tournaments
        for thing in (*self.decks, *self.texts, *groups, *places):
            if thing.deleted_at and self.api.clock.now - thing.deleted_at >= 30 * DAY:
                thing.is_erased, thing.deleted_at = thing.kind not in PEOPLE, None

    @action(1)
    def restart(self):
        self.api.restart()

    # Games

    @action(2)
    def race(self):
        """A pupil comes as a guest, and is named before or after it."""
        of, deck = self.open_class(), self.open_deck()
        if not (of and deck and of.pupils) or (host := of.teachers[0]) in self._pupils_ever():
            return False
        body = {"kind": "race", "options": {"deck": deck.name}}
        game, guest = self.send(host, "POST", "/games", body, may_repeat=False), Guest(self.api)
        self.send(guest, "POST", "/join", {"code": game["view"]["pin"]})
        self.move(host, game, type="start")
        key, answers = {it.cue: it.response for it in deck.words}, self.chance.randint(1, 3)
        for number in range(1, answers + 1):
            text = key[guest.show(game)["view"]["question"]["prompt"]]
            self.move(guest, game, type="answer", question=number, text=text)
        path, pupil = f"/games/{game['id']}", self.pick(of.pupils)
        named = {"class_id": of.path.rpartition("/")[2], "pupil": pupil.id}
        steps = [("PUT", f"{path}/guests/1", named)]
        steps += [("POST", f"{path}/moves", {"version": 0, "move": {"type": "end"}})]
        for step in self.chance.sample(steps, 2):
            self.send(host, *step)
        classes = self.read(host, f"{path}/attendance")["classes"]
        (report,) = filter(None, (each["report"] for each in classes))
        self.races.append(Race(f"{of.path}/assignments/{report}", of, pupil, answers))
        return True

    @action(3)
    def challenge(self):
        first, second = self.chance.sample(self.people, 2)
        body = {"kind": "connect", "seats": ["you", f"@{second.name}"]}
        game = self.send(first, "POST", "/games", body, may_repeat=False)
        self.open_games.append((game, first, second))
        if self.chance.random() < 0.7:
            game = self.send(second, "POST", f"/games/{game['id']}/seats", {})
            if self.chance.random() < 0.5:
                self.move(first, game, type="resign")
                self.results |= {(game["id"], first): "lost", (game["id"], second): "won"}

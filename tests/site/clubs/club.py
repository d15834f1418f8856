"""A club with its people, made through the API."""

from tests.server import Guest
from wordhall.site.play.jobs.endings import settle_endings


def ok(answer):
    assert answer.is_success, answer.text
    return answer.json() if answer.content else None


class Club:
    """`ids` are the members', by name. Those in `accounts` have claimed their names."""

    def __init__(self, client, names="ABCD", accounts=""):
        self.client, self.director = client, Guest(client).sign_up()
        made = ok(self.director.post("/clubs", {"title": "Tuesdays"}))
        self.path, self.code, self.ids = f"/clubs/{made['id']}", made["code"], {}
        self.add(*names)
        self.players = {name: self.claim(name) for name in accounts}

    def add(self, *names):
        added = ok(self.director.post(f"{self.path}/members", {"names": names}))["members"]
        self.ids |= {it["name"]: it["id"] for it in added}

    def page(self):
        return ok(self.director.get(self.path))

    def member(self, name):
        return next(it for it in self.page()["members"] if it["name"] == name)

    def change(self, name, /, **change):
        return self.director.call("PATCH", f"{self.path}/members/{self.member(name)['id']}", change)

    def claim(self, name, player=None):
        player = player or Guest(self.client).sign_up()
        ok(player.post(f"/claims/{self.member(name)['claim']}"))
        return player

    def ratings(self):
        tables = self.page()["tables"]
        return {it["name"]: it["rating"] for table in tables for it in table["rows"]}

    def start(self, pairing="swiss", names=None, **terms):
        players = [self.ids[name] for name in names or self.ids]
        body = {"title": "A night", "pairing": pairing, "players": players, **terms}
        return Night(self, ok(self.director.post(f"{self.path}/tournaments", body))["id"])


class Night:
    def __init__(self, club, tournament_id):
        self.club, self.director, self.path = club, club.director, f"/tournaments/{tournament_id}"

    def page(self):
        return ok(self.director.get(self.path))

    def pair(self, **body):
        return ok(self.director.post(f"{self.path}/rounds", body or None))

    def tables(self, number=0):
        """By their players' names, run together: the latest round's pairings and byes."""
        page = self.page()
        names, shown = (
            {it["id"]: it["name"] for it in page["standings"]},
            page["rounds"][number - 1],
        )
        return {
            "".join(map(names.get, it["players"])): it for it in shown["pairings"] + shown["byes"]
        }

    def result_path(self, table, number=0):
        return f"{self.path}/pairings/{self.tables(number)[table]['id']}/result"

    def enter(self, table, *scores, by=None, number=0, **more):
        body = {"scores": scores, **more}
        return (by or self.director).post(self.result_path(table, number), body)

    def play_round(self):
        """The earlier name in the alphabet wins, by 10 for each letter between."""
        self.pair()
        for table in self.tables():
            if len(table) == 2:
                ok(self.enter(table, *(1000 - 10 * ord(name) for name in table)))

    def set(self, name, by=None, **change):
        path = f"{self.path}/players/{self.club.ids[name]}"
        return (by or self.director).call("PUT", path, change)

    def seat(self, first, second=None, number=1, **more):
        body = {"first": self.club.ids[first], "second": self.club.ids.get(second), **more}
        return self.director.post(f"{self.path}/rounds/{number}/pairings", body)

    def standings(self):
        return [(it["name"], it["wins"], it["spread"]) for it in self.page()["standings"]]

    def file(self, **query):
        return self.director.get(f"{self.path}/file", **query).text


def resign(api, player, game_id):
    game = player.play(player.show({"id": game_id}), {"type": "resign"})
    api.clock.now += 1
    settle_endings(api.site)
    return game

"""The one box for a code: a round's PIN, or a class's code."""

from asyncio import to_thread

from wordhall.hall.classes.classes import Classes
from wordhall.hall.classes.codes import read_code
from wordhall.hall.limits.rates import Rates
from wordhall.hall.names import clean_name
from wordhall.hall.play.crowds import Crowds, Joining
from wordhall.hall.play.logs import GameLogs
from wordhall.hall.play.people import People
from wordhall.hall.refusals import NotFound, not_classmates
from wordhall.hall.workers.batches import Batches
from wordhall.store.players import Player

_Found = tuple[str, str | None] | None
"""A game's id, and the player's name in its host's class."""


class Entrance:
    def __init__(
        self, classes: Classes, people: People, logs: GameLogs, crowds: Crowds, rates: Rates
    ) -> None:
        self._classes, self._logs, self._crowds, self._rates = classes, logs, crowds, rates
        self._people = people
        self._find = Batches(self._find_all)

    async def join(self, player: Player, typed: str, name: str | None) -> dict[str, str]:
        """Tries count against the player, and never against an address that a classroom shares."""
        self._rates.take("guess_rate", player.id)
        code, name = read_code(typed), clean_name(name or player.name)
        if found := await self._find((code, player)):
            await self._crowds.take(Joining(found[0], player, found[1] or name))
            return {"game": found[0]}
        if class_id := await to_thread(self._classes.ask_to_join, player, code, name):
            return {"class": class_id}
        raise NotFound("No round or class has that code.", code="wrong_code", field="code")

    def _find_all(self, asked: list[tuple[str, Player]]) -> list[_Found | Exception]:
        found: dict[tuple[str, str], _Found | Exception] = {}
        for code in {code for code, _ in asked}:
            game_id = self._logs.with_code(code)
            if game_id and not (position := self._logs.latest(game_id)).over:
                host = position.row.seats[0].player_id or ""
                players = [player for typed, player in asked if typed == code]
                pupils = self._classes.store.pupils_of(host, [player.id for player in players])
                names = {player_id: name for _, player_id, name in pupils}
                found |= {(code, it.id): (game_id, names.get(it.id)) for it in players}
                found |= {
                    (code, it): not_classmates() for it in self._people.kept_from(host, players)
                }
        return [found.get((code, player.id)) for code, player in asked]

"""Who may play whom, and the little that they can say to each other."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from wordhall.errors import BadInput, quote
from wordhall.games.registry import GAMES
from wordhall.hall.ids import is_id
from wordhall.hall.names import clean_name, name_key
from wordhall.hall.play.logs import GameLogs
from wordhall.hall.refusals import Forbidden, NotFound, no_seat, not_classmates
from wordhall.store.people import Opponent, PeopleStore
from wordhall.store.players import Player

Phrase = Literal["hello", "good_luck", "well_played", "oops", "good_game", "thanks"]

BY_NAME, BY_ID = "@", "#"


class People:
    def __init__(self, store: PeopleStore, logs: GameLogs) -> None:
        self._store, self._logs = store, logs

    def known_to(self, player: Player) -> list[Opponent]:
        """Past opponents, and for a pupil the rest of their class."""
        kinds = [kind for kind, game in GAMES.items() if not game.most_seats]
        met = self._store.opponents(player.id, kinds)
        if not player.pupil:
            return met
        allowed = {each.id: each for each in self._store.classmates(player.id)}
        met = [replace(it, name=allowed.pop(it.id).name) for it in met if it.id in allowed]
        return [*met, *allowed.values()]

    def challenged(self, by: Player, seat: str) -> Player:
        """Whom "@name" or "#id" stands for, if they may be challenged."""
        given = seat[1:]
        if seat.startswith(BY_NAME):
            other = self._store.find(name_key=name_key(clean_name(given)))
        else:
            other = self._store.find(id=given) if is_id(given) else None
        if other is None:
            raise BadInput(
                f"No account is called {quote(given)}.", code="no_such_player", field="seats"
            )
        if other.id == by.id:
            raise BadInput("Choose someone other than yourself.", code="bad_seats", field="seats")
        self.check_may_challenge(by, other.id)
        return other

    def check_may_challenge(self, by: Player, other_id: str) -> None:
        self.check_may_meet(by, other_id)
        if self._store.refuses(other_id, by.id):
            raise Forbidden(
                "They are not taking challenges from you.", code="not_taking_challenges"
            )

    def check_may_meet(self, player: Player, other_id: str) -> None:
        if self.kept_from(other_id, [player]):
            raise not_classmates()

    def kept_from(self, other_id: str, players: Sequence[Player]) -> set[str]:
        """The ids of those who may not play with someone, since one of the two has a login card."""
        other = self._store.find(id=other_id)
        limited = {it.id for it in players if it.pupil or (other and other.pupil)} - {other_id}
        return limited and limited - {each.id for each in self._store.classmates(other_id)}

    def set_blocked(self, player: Player, other_id: str, is_blocked: bool) -> None:
        if is_blocked and not (is_id(other_id) and self._store.find(id=other_id)):
            raise NotFound("There is no such player.")
        if is_id(other_id):
            self._store.set_blocked(player.id, other_id, is_blocked)

    def say(self, player: Player, game_id: str, phrase: Phrase) -> None:
        position = self._logs.latest(game_id)
        if position.is_crowd or not position.seats_of(player):
            raise no_seat()
        self._store.say(position.row.number, player.id, phrase)

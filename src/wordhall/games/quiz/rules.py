"""The rules that are the same in every live quiz."""

from typing import TypeVar

from wordhall.errors import IllegalMove
from wordhall.games.context import Context
from wordhall.games.interface import Deal, Event, Game, Move, Options, View
from wordhall.games.protocols import Crowd
from wordhall.games.quiz.room import Room

_State = TypeVar("_State", bound=Room)


class QuizRules(Game[Options, Deal, _State, Move, Event, View], Crowd):
    most_seats = 1001

    def deal_again(self, deal: Deal, context: Context) -> Deal:
        raise IllegalMove("A live game cannot be dealt again. Start a new one.", code="bad_options")

    def is_quick(self, state: _State, move: Move) -> bool:
        return True

    def is_over(self, state: _State) -> bool:
        return state.is_over

"""Entering a result from a real board, and correcting any."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field, StrictInt

from wordhall.errors import BadInput
from wordhall.messages import Message
from wordhall.refusals import Conflict, Forbidden
from wordhall.site.clubs import access
from wordhall.site.clubs.club import Tournament
from wordhall.site.clubs.queries.members import MemberRow
from wordhall.site.clubs.queries.tournaments import PairingRow
from wordhall.site.clubs.results import keep_pairings
from wordhall.site.common import Body, Player, Tx
from wordhall.site.play.logs import latest_all
from wordhall.site.play.position import Position
from wordhall.tournaments.pairings import SCORES, Scores

# Ratings go by time, so results that come in one instant are told apart by this.
MOMENT = 0.001

_FOR_PLAYER = Message(
    "Another result was entered first: {first} {one}, {second} {other}. "
    "If that is wrong, a director can correct it."
)
_FOR_DIRECTOR = Message(
    "Another result was entered first: {first} {one}, {second} {other}. "
    "Save yours again to replace it."
)


class NewResult(Body):
    """The first player's score comes first. A `forfeit` is not rated.

    With `replaces`, it is refused unless that is the result so far: null for none.
    `key` is the tournament's, for someone in the room who is not signed in as a player.
    """

    scores: Annotated[list[StrictInt], Field(min_length=2, max_length=2)]
    forfeit: bool = False
    replaces: list[int] | None = Field(None, max_length=2)
    key: str | None = None


def enter_result(
    tx: Tx, by: Player | None, tournament_id: str, pairing_id: str, new: NewResult
) -> None:
    access.onlooker_of(access.tournament_at(tx, tournament_id), by, new.key)  # before any lock
    tournament = access.tournament_at(tx, tournament_id, lock=True)
    own, pairing = access.onlooker_of(tournament, by, new.key), tournament.pairing(pairing_id)
    is_director, scores = bool(own and own.directs), _checked(new)
    if not is_director:
        _check_may_enter(tournament, pairing, own, new)
    if (pairing.scores, pairing.forfeit) == (scores, new.forfeit):
        return
    is_stale = "replaces" in new.model_fields_set and (*(new.replaces or ()),) != pairing.scores
    if pairing.scores and (is_stale or not (is_director or _is_own_slip(tournament, pairing, own))):
        raise _entered_already(tournament.names_in(pairing), pairing.scores, is_director)
    if not (is_director or pairing.game_id is None):
        raise Conflict("This game is being played on the site, which will enter its result.")
    entered = replace(pairing, forfeit=new.forfeit, entered_by=own.id if own else None)
    keep_pairings(tx, tournament, [with_result(tournament, entered, scores, tx.now)])


def clear_result(tx: Tx, by: Player, tournament_id: str, pairing_id: str) -> None:
    """So that the game can be played after all, or again."""
    tournament = access.directed_tournament(tx, by, tournament_id)
    if (pairing := tournament.pairing(pairing_id)).has_result:
        games = latest_all(tx, [pairing.game_id] if pairing.game_id else [])
        in_play = next((it.id for it in games if isinstance(it, Position) and not it.over), None)
        blank = replace(pairing, scores=None, forfeit=False, ended_at=None, entered_by=None)
        keep_pairings(tx, tournament, [replace(blank, game_id=in_play)])


def with_result(
    tournament: Tournament, pairing: PairingRow, scores: Scores, at: float
) -> PairingRow:
    """A correction keeps the time of the result that it replaces."""
    if pairing.is_bye or pairing.ended_at is not None:
        return replace(pairing, scores=scores)
    earlier = (it.ended_at + MOMENT for it in tournament.pairings if it.ended_at is not None)
    return replace(pairing, scores=scores, ended_at=max([at, *earlier]))


def _checked(new: NewResult) -> Scores:
    if not all(each in SCORES for each in new.scores):
        raise BadInput(
            "A score is from {low:,} to {high:,}.", field="scores", low=SCORES[0], high=SCORES[-1]
        )
    return new.scores[0], new.scores[1]


def _check_may_enter(
    tournament: Tournament, pairing: PairingRow, own: MemberRow | None, new: NewResult
) -> None:
    if not ((own and own.id in pairing.players) or access.has_key(tournament, new.key)):
        raise Forbidden("Only a game's players and the directors can enter its result.")
    if pairing.is_bye or new.forfeit:
        access.check_directs(own)
    access.check_open(tournament)


def _is_own_slip(tournament: Tournament, pairing: PairingRow, own: MemberRow | None) -> bool:
    """Whoever entered a result can mend it, until a later round may rest on it."""
    return bool(own and own.id == pairing.entered_by and pairing.round == tournament.rounds)


def _entered_already(names: list[str], scores: Scores, is_director: bool) -> Conflict:
    values = {"first": names[0], "second": names[-1], "one": scores[0], "other": scores[1]}
    template = _FOR_DIRECTOR if is_director else _FOR_PLAYER
    return Conflict(template.with_values(values), code="result_entered")

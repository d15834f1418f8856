"""Pairings that are played on the site."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from wordhall.errors import BadInput
from wordhall.games.interface import Finished, Result
from wordhall.games.protocols import Assisted, Crowd
from wordhall.games.registry import GAMES
from wordhall.refusals import Conflict, NotFound
from wordhall.site.accounts.queries import hold_players
from wordhall.site.clubs import access
from wordhall.site.clubs.actions.scores import with_result
from wordhall.site.clubs.club import Tournament, locked_tournament
from wordhall.site.clubs.queries.tournaments import PairingRow, TournamentRow
from wordhall.site.clubs.results import keep_pairings
from wordhall.site.common import Player, Tx
from wordhall.site.play import logs
from wordhall.site.play.access import classmates_of
from wordhall.site.play.codec import codec_for
from wordhall.site.play.context import context_of
from wordhall.site.play.position import Position
from wordhall.site.play.rows import SeatRow
from wordhall.site.ratings.actions import may_be_rated, scores_in
from wordhall.tournaments.pairings import BYE, NO_POINTS, Scores


def checked_options(tx: Tx, kind: str, given: object) -> str:
    """As they are stored, once they have dealt a game for two."""
    game, codec = GAMES[kind], codec_for(GAMES[kind].shapes)
    options = codec.read_options(given)
    is_solitary = isinstance(game, Assisted) and game.solitary(options)
    if (
        isinstance(game, Crowd)
        or is_solitary
        or game.seat_count(game.deal(options, context_of(tx))) != 2
    ):
        raise BadInput("A tournament needs a game for two people.", field="kind")
    return codec.options.dump_json(options).decode()


def has_rated_terms(row: TournamentRow) -> bool:
    return may_be_rated(GAMES[row.kind], _options(row.kind, row.options))


def had_rated_terms(tx: Tx, tournament: Tournament) -> bool:
    """Its games so far, which may have had other options."""
    games = logs.latest_all(tx, [each.game_id for each in tournament.pairings if each.game_id])
    return all(may_be_rated(it.game, it.options) for it in games if isinstance(it, Position))


def may_be_played(tx: Tx, tournament: Tournament, pairing: PairingRow) -> bool:
    """A pupil with a login card meets on the site only other such pupils, and their own class."""
    members = [tournament.club.members[each] for each in pairing.players]
    is_waiting = pairing.scores is None and pairing.game_id is None
    if not (is_waiting and all(each.player_id and each.is_active for each in members)):
        return False
    one, other = members
    return one.has_card == other.has_card or other.person in classmates_of(tx, one.person)


def hold_players_of(tx: Tx, tournament: Tournament, pairings: Iterable[PairingRow]) -> None:
    members = (tournament.club.members[player] for each in pairings for player in each.players)
    hold_players(tx, [each.player_id for each in members if each.player_id])


def deal_games(tx: Tx, tournament: Tournament, pairings: Iterable[PairingRow]) -> dict[str, Any]:
    """By pairing. Dealing is slow, so call it before any write."""
    game, options = (
        GAMES[tournament.row.kind],
        _options(tournament.row.kind, tournament.row.options),
    )
    wanted = (each for each in pairings if may_be_played(tx, tournament, each))
    try:
        return {each.id: game.deal(options, context_of(tx)) for each in wanted}
    except (BadInput, NotFound) as error:  # as when its word list has been deleted
        raise Conflict(
            "{cause} A director can change the rules for games on the site, under More.",
            code="cannot_deal",
            cause=error.shown,
        ) from None


def with_games(
    tx: Tx, tournament: Tournament, pairings: Sequence[PairingRow], deals: Mapping[str, Any]
) -> list[PairingRow]:
    return [
        replace(it, game_id=_start(tx, tournament, it, deals[it.id])) if it.id in deals else it
        for it in pairings
    ]


def play_on_site(tx: Tx, by: Player, tournament_id: str, pairing_id: str) -> str:
    """The id of the pairing's game, begun now if it has none."""
    tournament = access.tournament_at(tx, tournament_id)
    own, pairing = access.onlooker_of(tournament, by), tournament.pairing(pairing_id)
    if not (own and own.id in pairing.players):
        access.check_directs(own)
    access.check_open(tournament)
    deals = deal_games(tx, tournament, [pairing])
    hold_players_of(tx, tournament, [pairing])
    pairing = (tournament := access.tournament_at(tx, tournament_id, lock=True)).pairing(pairing_id)
    if deals and may_be_played(tx, tournament, pairing):
        (pairing,) = with_games(tx, tournament, [pairing], deals)
        keep_pairings(tx, tournament, [pairing])
    if pairing.game_id is None:
        raise Conflict(
            "A game on the site needs two members with accounts, and no result yet. "
            "A pupil can play there only with other pupils and their own teachers."
        )
    return pairing.game_id


def record_game(tx: Tx, position: Position) -> None:
    """A result that a director has entered meanwhile stands."""
    tournament_id, status = position.row.header.tournament, position.status
    if tournament_id and (tournament := locked_tournament(tx, tournament_id)):
        for each in tournament.pairings:
            if each.game_id == position.id and not each.scores and isinstance(status, Finished):
                scores = _scores(status.results, position.game.was_given_up(position.state))
                ended = with_result(tournament, each, scores, position.at)
                keep_pairings(tx, tournament, [ended])


def _options(kind: str, stored: str) -> Any:
    return codec_for(GAMES[kind].shapes).options.validate_json(stored)


def _start(tx: Tx, tournament: Tournament, pairing: PairingRow, deal: Any) -> str:
    row, members = tournament.row, (tournament.club.members[it] for it in pairing.players)
    game, options = GAMES[row.kind], _options(row.kind, row.options)
    header = logs.new_header(tx, game, options, deal, tournament=row.id, unrated=not row.is_rated)
    logs.create_game(tx, header, deal, [SeatRow(it.player_id, alias=it.name) for it in members])
    logs.await_everyone(tx, logs.latest(tx, header.id))
    return header.id


def _scores(results: Sequence[Result], was_given_up: bool) -> Scores:
    """A game that was given up, or has no scores, is won by at least as much as a bye is."""
    one, other = (scores := scores_in(results)) or NO_POINTS
    if scores and not was_given_up:
        return scores
    if results[0].outcome == "won":
        return max(one, other + BYE[0]), other
    return one, max(other, one + BYE[0])

"""A club with its members, and a tournament with all that is in it, as they are at one moment."""

from dataclasses import dataclass

from wordhall.refusals import NotFound, Unavailable
from wordhall.site.clubs.queries import tournaments
from wordhall.site.clubs.queries.members import CLUBS, ClubRow, MemberRow, members_of
from wordhall.site.clubs.queries.tournaments import EntrantRow, PairingRow, TournamentRow
from wordhall.site.common import Player, Tx, is_id
from wordhall.site.common.players import name_order
from wordhall.site.ratings.queries import lock_results

_TRIES = 3


@dataclass(frozen=True)
class Club:
    row: ClubRow
    members: dict[str, MemberRow]

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def active(self) -> list[MemberRow]:
        return [each for each in self.members.values() if each.is_active]

    @property
    def directors(self) -> list[MemberRow]:
        return [each for each in self.members.values() if each.directs]

    def member_for(self, player: Player | None) -> MemberRow | None:
        """They may be waiting, or have left."""
        theirs = (it for it in self.members.values() if player and it.player_id == player.id)
        return next(theirs, None)

    def member(self, member_id: str, waiting_too: bool = False) -> MemberRow:
        found = self.members.get(member_id)
        if not (found and (found.is_active or (waiting_too and found.role == "waiting"))):
            raise NotFound("The club has no such member.")
        return found


@dataclass(frozen=True)
class Tournament:
    row: TournamentRow
    club: Club
    entrants: dict[str, EntrantRow]
    pairings: list[PairingRow]

    @property
    def id(self) -> str:
        return self.row.id

    @property
    def rounds(self) -> int:
        return self.pairings[-1].round if self.pairings else 0

    @property
    def divisions(self) -> list[str]:
        return sorted({each.division for each in self.entrants.values()}, key=name_order)

    def status_of(self, member_id: str) -> tournaments.Status:
        """Whoever is out of the club is out of its tournaments, until they are brought back."""
        is_active = self.club.members[member_id].is_active
        return self.entrants[member_id].status if is_active else "left"

    def seeds_in(self, division: str) -> list[str]:
        return [key for key, each in self.entrants.items() if each.division == division]

    def pairings_in(self, division: str) -> list[PairingRow]:
        return [it for it in self.pairings if self.entrants[it.first].division == division]

    def has_been_paired(self, member_id: str) -> bool:
        return any(member_id in each.players for each in self.pairings)

    def pairing(self, pairing_id: str) -> PairingRow:
        for each in self.pairings:
            if each.id == pairing_id:
                return each
        raise NotFound("That pairing has been changed. Look for the new one.", code="no_pairing")

    def names_in(self, pairing: PairingRow) -> list[str]:
        return [self.club.members[each].name for each in pairing.players]


def find_club(tx: Tx, club_id: str) -> Club | None:
    row = CLUBS.find(tx, id=club_id) if is_id(club_id) else None
    return Club(row, members_of(tx, club_id)) if row else None


def locked_club(tx: Tx, club_id: str) -> Club | None:
    """Changes to clubs take turns. It may be in the bin."""
    # First, as a game's end may hold that lock already when it comes to its pairing.
    lock_results(tx)
    row = CLUBS.locked(tx, club_id)
    return Club(row, members_of(tx, club_id)) if row else None


def find_tournament(tx: Tx, tournament_id: str) -> Tournament | None:
    row = tournaments.find_tournament(tx, tournament_id) if is_id(tournament_id) else None
    for _ in range(_TRIES):
        if not (row and row.deleted_at is None and (club := find_club(tx, row.club_id))):
            return None
        found = tournament_in(tx, club, row)
        paired = {player for each in found.pairings for player in each.players}
        # Without a lock, a late arrival may have come between the reads.
        if paired <= found.entrants.keys() <= club.members.keys():
            return found
    raise Unavailable("The tournament has just changed. Look again, and try once more.")


def locked_tournament(tx: Tx, tournament_id: str) -> Tournament | None:
    """It, or its club, may be in the bin."""
    if (row := tournaments.find_tournament(tx, tournament_id)) is None:
        return None
    club, row = locked_club(tx, row.club_id), tournaments.find_tournament(tx, tournament_id)
    return tournament_in(tx, club, row) if club and row else None


def tournament_in(tx: Tx, club: Club, row: TournamentRow) -> Tournament:
    entrants, pairings = tournaments.entrants_of(tx, row.id), tournaments.pairings_of(tx, row.id)
    return Tournament(row, club, entrants, pairings)

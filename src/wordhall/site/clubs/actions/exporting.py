"""A tournament's results as CSV, or as tsh's `.t` file."""

from collections.abc import Iterator, Sequence

from wordhall.refusals import NotFound
from wordhall.site.clubs import access
from wordhall.site.clubs.club import Tournament
from wordhall.site.clubs.queries.tournaments import PairingRow
from wordhall.site.common import Player, Tx
from wordhall.tournaments.tsh import Entry, write_division
from wordhall.words.files.csv_text import as_csv

_COLUMNS = [
    "Division",
    "Round",
    "Board",
    "First",
    "First's score",
    "Second",
    "Second's score",
    "Note",
]


def export_results(
    tx: Tx, by: Player, tournament_id: str, is_csv: bool, division: str | None
) -> tuple[str, Iterator[str]]:
    """A name for the file, and its text. With no `division` it has them all."""
    tournament = access.tournament_at(tx, tournament_id)
    if not access.onlooker_of(tournament, by):
        access.check_directs(None)
    if (division := division and division.strip()) not in (None, *tournament.divisions):
        raise NotFound("There is no such division.")
    wanted = [it for it in tournament.entrants.values() if division in (None, it.division)]
    pairings = tournament.pairings if division is None else tournament.pairings_in(division)
    name, members = f"{tournament.row.title} {division or ''}".strip(), tournament.club.members
    if is_csv:
        return f"{name}.csv", as_csv(iter([_COLUMNS, *(_row(tournament, it) for it in pairings)]))
    entries = [Entry(it.member_id, members[it.member_id].name, it.rating) for it in wanted]
    return f"{name}.t", write_division(entries, pairings)


def _row(tournament: Tournament, pairing: PairingRow) -> Sequence[object]:
    first, second, *_ = *tournament.names_in(pairing), ""
    one, other = pairing.scores or ("", "")
    note = "bye" if pairing.is_bye else "forfeit" if pairing.forfeit else ""
    division = tournament.entrants[pairing.first].division
    return division, pairing.round, pairing.board, first, one, second, second and other, note

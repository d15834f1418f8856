"""Results as files: out as CSV or as tsh's `.t`, and in as `.t`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import BinaryIO

from wordhall.messages import Message
from wordhall.refusals import Conflict, NotFound
from wordhall.site.clubs import access
from wordhall.site.clubs.actions.members import keep_new_names, new_name
from wordhall.site.clubs.actions.scores import MOMENT
from wordhall.site.clubs.actions.tournaments import (
    NewTournament,
    begin,
    clean_division,
    new_row,
    seat_entrants,
)
from wordhall.site.clubs.club import Club, Tournament
from wordhall.site.clubs.queries import tournaments
from wordhall.site.clubs.queries.members import MemberRow
from wordhall.site.clubs.queries.tournaments import EntrantRow, PairingRow
from wordhall.site.clubs.results import keep_pairings
from wordhall.site.common import Player, Tx, name_key
from wordhall.site.common.players import fitted_name, unused_name
from wordhall.site.consequences import FINAL, Consequences
from wordhall.tournaments.pairings import Pairing
from wordhall.tournaments.tsh import Entry, read_division, write_division
from wordhall.words.files.csv_text import as_csv
from wordhall.words.files.streams import MEGABYTE, chunks
from wordhall.words.files.text import TextReader

_COLUMNS = (
    "Division",
    "Round",
    "Board",
    "First",
    "First's score",
    "Second",
    "Second's score",
    "Note",
)
_Read = tuple[list[Entry], list[Pairing]]


@dataclass(frozen=True)
class _Division:
    """A file's players as members, some of whom the club has yet to have."""

    members: list[MemberRow]
    entrants: list[EntrantRow]
    pairings: list[Pairing]


def export_results(
    tx: Tx, by: Player, tournament_id: str, is_csv: bool, division: str | None
) -> tuple[str, Iterator[str]]:
    """A name for the file, and its text. With no `division` it has them all."""
    tournament = access.tournament_at(tx, tournament_id)
    if not access.onlooker_of(tournament, by):
        access.check_directs(None)
    if division is not None and division not in tournament.divisions:
        raise NotFound("There is no such division.")
    wanted = [it for it in tournament.entrants.values() if division in (None, it.division)]
    pairings = tournament.pairings if division is None else tournament.pairings_in(division)
    name, members = f"{tournament.row.title} {division or ''}".strip(), tournament.club.members
    if is_csv:
        return f"{name}.csv", as_csv(iter([_COLUMNS, *(_row(tournament, it) for it in pairings)]))
    entries = [Entry(it.member_id, members[it.member_id].name, it.rating) for it in wanted]
    return f"{name}.t", write_division(entries, pairings)


def import_tournament(
    tx: Tx, by: Player, club_id: str, file: BinaryIO, new: NewTournament, played_at: float | None
) -> str:
    """Its games take their place in the ratings at the time when it was played."""
    access.directed(tx, by, club_id, lock=False)
    read, row = _read(file), new_row(tx, club_id, new)
    division = _as_members(tx, club := access.directed(tx, by, club_id), read, "")
    _check_new(tx, club, division.pairings)
    is_over = bool(division.pairings) and all(each.scores for each in division.pairings)
    row = replace(row, created_at=min(played_at or tx.now, tx.now), finished=is_over)
    _take_in(tx, begin(tx, club, row), "", division, row.created_at)
    return row.id


def import_division(tx: Tx, by: Player, tournament_id: str, file: BinaryIO, name: str) -> None:
    """In place of what the division had, if the tournament has one of that name."""
    access.directed_tournament(tx, by, tournament_id, lock=False)
    read, name = _read(file), clean_division(name)
    tournament = access.directed_tournament(tx, by, tournament_id)
    division = _as_members(tx, tournament.club, read, name)
    times = [each.ended_at for each in tournament.pairings if each.ended_at is not None]
    _take_in(tx, tournament, name, division, max(times, default=tournament.row.created_at))


def preview_division(
    tx: Tx, by: Player, tournament_id: str, file: BinaryIO, name: str
) -> Consequences:
    tournament = access.directed_tournament(tx, by, tournament_id, lock=False)
    division = _as_members(tx, tournament.club, _read(file), name := clean_division(name))
    old, new = (
        {_identity(each): _scores(each) for each in pairings if each.has_result}
        for pairings in (tournament.pairings_in(name), division.pairings)
    )
    changed = sum(old[each] != new[each] for each in old.keys() & new.keys())
    counts = Message(
        "Results that are new: {added:,}. Changed: {changed:,}. That go: {removed:,}.",
        code="results_imported",
        added=len(new.keys() - old.keys()),
        changed=changed,
        removed=len(old.keys() - new.keys()),
    )
    notes = [counts]
    if names := [it.name for it in division.members if it.id not in tournament.club.members]:
        notes.append(Message("New to the club: {names}.", code="new_members", names=names))
    return Consequences.of([*notes, FINAL] if changed or old.keys() - new.keys() else notes)


def _row(tournament: Tournament, pairing: PairingRow) -> Sequence[object]:
    first, second, *_ = *tournament.names_in(pairing), ""
    one, other = pairing.scores or ("", "")
    note = "bye" if pairing.is_bye else "forfeit" if pairing.forfeit else ""
    division = tournament.entrants[pairing.first].division
    return division, pairing.round, pairing.board, first, one, second, second and other, note


def _read(file: BinaryIO) -> _Read:
    return read_division(TextReader(chunks(file, MEGABYTE)).lines())


def _as_members(tx: Tx, club: Club, read: _Read, division: str) -> _Division:
    """A name is a member's if it has the same words, as "Lee, Ann" and "Ann Lee" do."""
    entries, pairings = read
    free = [*club.active, *(it for it in club.members.values() if it.role == "left")]
    taken, found = {name_key(each.name) for each in club.active}, {}
    for entry in entries:
        name = fitted_name(entry.name) or "?"
        alike = (each for each in free if _words(each.name) == _words(name))
        if member := min(alike, key=lambda it: (not it.is_active, it.name != name), default=None):
            free.remove(member)
        else:
            taken.add(name_key((member := new_name(tx, club, unused_name(name, taken))).name))
        found[entry.key] = member
    return _Division(
        [*found.values()],
        [EntrantRow(found[it.key].id, 0, it.rating, division) for it in entries],
        [
            replace(it, first=found[it.first].id, second=it.second and found[it.second].id)
            for it in pairings
        ],
    )


def _words(name: str) -> list[str]:
    return sorted(re.findall(r"\w+", name.casefold())) or [name]


def _identity(pairing: Pairing) -> tuple[int, frozenset[str]]:
    return pairing.round, frozenset(pairing.players)


def _scores(pairing: Pairing) -> frozenset[tuple[str, int]]:
    """The same whoever went first, which a file need not say."""
    return frozenset(zip(pairing.players, pairing.scores or (), strict=False))


def _check_new(tx: Tx, club: Club, pairings: Sequence[Pairing]) -> None:
    """A file that came in twice would count twice in the ratings."""
    opening = {_scores(each) for each in pairings if each.round == 1 and each.has_result}
    titles = {each.id: each.title for each in tournaments.tournaments_in(tx, [club.id])}
    for tournament_id, each in tournaments.first_rounds(tx, titles):
        # Two may well meet again in a first round, but not to the same scores, unless 1 to 0.
        if _scores(each) in opening and sum(each.scores or ()) > 1:
            raise Conflict(
                "These results are in {title:quoted} already. To update it, import the file there.",
                code="imported_already",
                title=titles[tournament_id],
            )


def _take_in(tx: Tx, tournament: Tournament, name: str, division: _Division, at: float) -> None:
    members = {each.id: each for each in division.members}
    for key, entrant in tournament.entrants.items():
        if key in members and entrant.division != name:
            raise Conflict("{name} is in another division.", name=members[key].name)
    keep_new_names(tx, tournament.club, division.members)
    new = [each for each in division.entrants if each.member_id not in tournament.entrants]
    seat_entrants(tx, tournament, new)
    old, rows = {(it.round, it.players): it for it in tournament.pairings_in(name)}, []
    times = {_identity(each): each.ended_at for each in old.values()}
    for each in division.pairings:
        row = old.pop((each.round, each.players), None) or PairingRow(**vars(each))
        ended = (
            (times.get(_identity(each)) or at + each.round * MOMENT) if each.has_result else None
        )
        rows.append(replace(row, scores=each.scores, ended_at=ended, forfeit=False))
    club = replace(tournament.club, members=tournament.club.members | members)
    keep_pairings(tx, replace(tournament, club=club), rows, [each.id for each in old.values()])

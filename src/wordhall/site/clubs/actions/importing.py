"""Bringing results in from tsh's `.t` file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import BinaryIO

from wordhall.messages import Message
from wordhall.refusals import Conflict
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
from wordhall.tournaments.pairings import BYE, Pairing
from wordhall.tournaments.tsh import Entry, read_division, unwritten
from wordhall.words.files.streams import MEGABYTE, chunks
from wordhall.words.files.text import TextReader

_Read = tuple[list[Entry], list[Pairing]]


@dataclass(frozen=True)
class _Division:
    """As a file would leave it. The club has yet to have some of its `members`."""

    members: list[MemberRow]
    entrants: list[EntrantRow]
    pairings: list[PairingRow]
    dropped: list[PairingRow]


def import_tournament(
    tx: Tx, by: Player, club_id: str, file: BinaryIO, new: NewTournament, played_at: float | None
) -> str:
    """Its games take their place in the ratings at the time when it was played."""
    access.directed(tx, by, club_id, lock=False)
    read, row = _read(file), new_row(tx, club_id, new)
    is_over = bool(read[1]) and all(each.scores for each in read[1])
    row = replace(row, created_at=min(played_at or tx.now, tx.now), finished=is_over)
    tournament = begin(tx, access.directed(tx, by, club_id), row)
    _take_in(tx, tournament, _planned(tx, tournament, read, ""))
    return row.id


def import_division(tx: Tx, by: Player, tournament_id: str, file: BinaryIO, name: str) -> None:
    """In place of what the division had, if the tournament has one of that name."""
    access.directed_tournament(tx, by, tournament_id, lock=False)
    read, name = _read(file), clean_division(name)
    tournament = access.directed_tournament(tx, by, tournament_id)
    _take_in(tx, tournament, _planned(tx, tournament, read, name))


def preview_division(
    tx: Tx, by: Player, tournament_id: str, file: BinaryIO, name: str
) -> Consequences:
    tournament = access.directed_tournament(tx, by, tournament_id, lock=False)
    division = _planned(tx, tournament, _read(file), name := clean_division(name))
    old, new = (
        {each.id: each.scores for each in pairings if each.scores}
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
    if count := sum(each.scores is None for each in division.dropped):
        notes.append(
            Message("Pairings with no result that go: {count:,}.", code="pairings_go", count=count)
        )
    if names := [it.name for it in division.members if it.id not in tournament.club.members]:
        notes.append(Message("New to the club: {names}.", code="new_members", names=names))
    return Consequences.of([*notes, FINAL] if changed or old.keys() - new.keys() else notes)


def _read(file: BinaryIO) -> _Read:
    return read_division(TextReader(chunks(file, MEGABYTE)).lines())


def _planned(tx: Tx, tournament: Tournament, read: _Read, division: str) -> _Division:
    entries, written = read
    found = _as_members(tx, tournament.club, entries, tournament.entrants)
    for member in found.values():
        if (entrant := tournament.entrants.get(member.id)) and entrant.division != division:
            raise Conflict("{name} is in another division.", name=member.name)
    pairings = [
        replace(it, first=found[it.first].id, second=it.second and found[it.second].id)
        for it in written
    ]
    _check_new(tx, tournament, pairings)
    entrants = [EntrantRow(found[it.key].id, 0, it.rating, division) for it in entries]
    return _Division([*found.values()], entrants, *_merged(tournament, division, pairings))


def _as_members(
    tx: Tx, club: Club, entries: Sequence[Entry], entered: Mapping[str, EntrantRow]
) -> dict[str, MemberRow]:
    """By key. A name is a member's if it has the same words, as "Lee, Ann" and "Ann Lee" do."""
    free: dict[tuple[str, ...], list[MemberRow]] = {}
    # Namesakes are in the order of their seeds, as in a file that was written here.
    for each in sorted(
        club.members.values(), key=lambda it: entered[it.id].seed if it.id in entered else 0
    ):
        # An account that has left the club gets no new results from it.
        if each.is_active or each.id in entered or each.claim:
            free.setdefault(_words(each.name), []).append(each)
    taken, found = {name_key(each.name) for each in club.active}, {}
    for entry in entries:
        alike = free.get(_words(name := fitted_name(entry.name) or "?"), [])
        alike.sort(
            key=lambda it: (
                it.id not in entered,
                it.name != name,
                not (it.is_active or it.id in entered),
            )
        )
        found[entry.key] = alike.pop(0) if alike else new_name(tx, club, unused_name(name, taken))
        taken.add(name_key(found[entry.key].name))
    return found


def _words(name: str) -> tuple[str, ...]:
    return tuple(sorted(re.findall(r"\w+", name.casefold())) or [name])


def _scores(pairing: Pairing) -> dict[str, int]:
    """By player, since a file need not say who went first."""
    return dict(zip(pairing.players, pairing.scores or (), strict=False))


def _check_new(tx: Tx, tournament: Tournament, pairings: Sequence[Pairing]) -> None:
    """A file that came in twice would count twice in the ratings."""
    opening = [_scores(each) for each in pairings if each.round == 1 and each.has_result]
    titles = {it.id: it.title for it in tournaments.tournaments_in(tx, [tournament.club.id])}
    for other_id, each in tournaments.first_rounds(tx, titles.keys() - {tournament.id}):
        # Two may well meet again in a first round, but not to the same scores, unless 50 to 0.
        if _scores(each) in opening and each.scores not in (BYE, BYE[::-1]):
            raise Conflict(
                "These results are in {title:quoted} already. To update it, import the file there.",
                code="imported_already",
                title=titles[other_id],
            )


def _merged(
    tournament: Tournament, division: str, written: Sequence[Pairing]
) -> tuple[list[PairingRow], list[PairingRow]]:
    """The pairings that the division would have, and those that would go."""
    before = tournament.pairings_in(division)
    rows = unwritten(before, written)
    standing = {(it.round, player) for it in rows for player in it.players}
    old = {
        (it.round, frozenset(it.players)): it
        for it in before
        if (it.round, it.first) not in standing
    }
    times = [each.ended_at for each in tournament.pairings if each.ended_at is not None]
    at = max(times, default=tournament.row.created_at)
    for each in (it for it in written if (it.round, it.first) not in standing):
        row = old.pop((each.round, frozenset(each.players)), None) or PairingRow(**vars(each))
        scores = each.scores and (each.scores if row.first == each.first else each.scores[::-1])
        ended = (row.ended_at or at + each.round * MOMENT) if each.has_result else None
        is_forfeit = row.forfeit and scores == row.scores
        # A game on the site that has ended since the file was written keeps its result.
        is_later = row.game_id and not scores
        rows.append(
            row if is_later else replace(row, scores=scores, ended_at=ended, forfeit=is_forfeit)
        )
    if in_play := next((it for it in old.values() if it.game_id and not it.scores), None):
        raise Conflict(
            "The game of {names} is being played on the site, and the file does not have it.",
            code="pairing_played",
            names=tournament.names_in(in_play),
        )
    return rows, [*old.values()]


def _take_in(tx: Tx, tournament: Tournament, division: _Division) -> None:
    keep_new_names(tx, tournament.club, division.members)
    new = [each for each in division.entrants if each.member_id not in tournament.entrants]
    seat_entrants(tx, tournament, new)
    members = tournament.club.members | {each.id: each for each in division.members}
    tournament = replace(tournament, club=replace(tournament.club, members=members))
    keep_pairings(tx, tournament, division.pairings, [each.id for each in division.dropped])

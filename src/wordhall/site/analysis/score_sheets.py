"""Entering a crossword game from its score sheet, and mending a slip in one."""

import json
from dataclasses import dataclass, replace
from datetime import date

from pydantic import TypeAdapter

from wordhall.games.context import GameSettings
from wordhall.games.crossword.paper.reading import CheckedSheet, check_sheet, read_sheet
from wordhall.games.crossword.paper.written import ScoreSheet
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.games.interface import Record, Seat
from wordhall.games.registry import GAMES
from wordhall.refusals import Conflict, NotFound
from wordhall.site.analysis import queries
from wordhall.site.analysis.claims import dated, keep_record, take_seat
from wordhall.site.analysis.notes import moved_notes
from wordhall.site.analysis.queries import SheetRow
from wordhall.site.common import Player, Tx
from wordhall.site.play import logs
from wordhall.site.play.access import own_seat
from wordhall.site.play.days import day_played, time_played
from wordhall.site.play.position import Position
from wordhall.site.play.queries.games import head_of
from wordhall.site.play.queries.records import lock_records
from wordhall.site.play.views.game import Snapshot, snapshot
from wordhall.site.vocabulary.source import SiteWordStore

_SHEETS = TypeAdapter(ScoreSheet)


@dataclass(frozen=True)
class EnteredSheet:
    """`words` names a stored list, and `seat` is the one that was the caller's own.

    `day` is when it was played, if that was before it was entered.
    A saved sheet's `revision` counts from 1. To mend it, send that back.
    """

    sheet: ScoreSheet
    words: str | None = None
    seat: Seat | None = None
    revision: int = 0
    day: date | None = None


def preview_sheet(
    tx: Tx, player: Player | None, entered: EnteredSheet, game_id: str | None
) -> CheckedSheet:
    """`game_id` is that of the game whose sheet is being mended."""
    saved = _saved(tx, player, game_id) if player and game_id else None
    return check_sheet(entered.sheet, _rules(tx, entered.words, saved), SiteWordStore(tx))


def enter_sheet(tx: Tx, player: Player, entered: EnteredSheet) -> Snapshot:
    record = _record(tx, entered, _rules(tx, entered.words), revision=1)
    played_at = time_played(tx, entered.day)
    position = keep_record(tx, player, GAMES[CrosswordRules.kind], record, played_at)
    queries.keep_sheet(tx, position.row.number, _row(entered))
    if entered.seat is not None:
        position = take_seat(tx, player, position, entered.seat)
    return snapshot(position, player)


def show_sheet(tx: Tx, player: Player, game_id: str) -> EnteredSheet:
    position, row = _saved(tx, player, game_id)
    seat = position.seat_of(player) if position.is_claimed else None
    sheet, day = _SHEETS.validate_json(row.sheet), day_played(position.row.header.played_at)
    return EnteredSheet(sheet, row.words, seat, position.deal.revision, day)


def mend_sheet(tx: Tx, player: Player, game_id: str, entered: EnteredSheet) -> Snapshot:
    """The game keeps its address, its place in the history and its notes."""
    rules = _rules(tx, entered.words, _saved(tx, player, game_id))
    record = _record(tx, entered, rules, entered.revision + 1)
    played_at = time_played(tx, entered.day)
    lock_records(tx, player.id)
    head_of(tx, game_id, lock=True)
    position, row = _saved(tx, player, game_id)
    if row != _row(entered):
        if entered.revision != position.deal.revision:
            raise Conflict(
                "This sheet has been mended elsewhere since you opened it.", code="stale_revision"
            )
        number, before = position.row.number, position.hindsight
        notes = queries.notes_on(tx, number)
        position = logs.rewrite(tx, position, record)
        queries.keep_sheet(tx, number, _row(entered))
        queries.keep_notes(tx, number, moved_notes(notes, before, position.hindsight))
    return snapshot(take_seat(tx, player, dated(tx, position, played_at), entered.seat), player)


def _saved(tx: Tx, player: Player, game_id: str) -> tuple[Position, SheetRow]:
    own_seat(position := logs.latest(tx, game_id), player)
    if (row := queries.sheet_of(tx, position.row.number)) is None:
        raise NotFound("This game was not entered from a score sheet.", code="no_record")
    return position, row


def _rules(
    tx: Tx, words: str | None, saved: tuple[Position, SheetRow] | None = None
) -> GameSettings:
    """A saved sheet keeps the list and the tiles that it had, unless another list is chosen."""
    if saved and saved[1].words == words:
        deal = saved[0].deal
        return GameSettings(deal.tiles, deal.word_list, title=deal.list_title)
    return SiteWordStore(tx).game_settings(words)


def _record(tx: Tx, entered: EnteredSheet, rules: GameSettings, revision: int) -> Record:
    record = read_sheet(entered.sheet, rules, SiteWordStore(tx))
    return replace(record, deal=replace(record.deal, revision=revision))


def _row(entered: EnteredSheet) -> SheetRow:
    """A browser may send half of a character, which no JSON can hold."""
    text = json.dumps(_SHEETS.dump_python(entered.sheet), ensure_ascii=False)
    return SheetRow(text.encode(errors="ignore").decode(), entered.words)

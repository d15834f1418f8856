"""Notes and score sheets."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import delete, select

from wordhall.db.bulk import upsert
from wordhall.db.transaction import AnyRow
from wordhall.site.accounts.tables import players
from wordhall.site.analysis.tables import notes, score_sheets
from wordhall.site.common import Tx
from wordhall.site.play.tables import games

WHOLE_GAME = -1


class NoteRow(NamedTuple):
    line: int
    player_id: str
    text: str
    at: float
    author: str = ""


class SheetRow(NamedTuple):
    sheet: str
    words: str | None


def notes_on(tx: Tx, number: int) -> list[NoteRow]:
    query = select(*notes.c["line", "player_id", "text", "at"], players.c.name).join(players)
    query = query.where(notes.c.game == number).order_by(*notes.c["line", "at", "player_id"])
    return [NoteRow(*row) for row in tx.rows(query)]


def keep_notes(tx: Tx, number: int, kept: Sequence[NoteRow]) -> None:
    rows = [
        {"game": number, "line": it.line, "player_id": it.player_id, "text": it.text, "at": it.at}
        for it in kept
    ]
    upsert(tx, notes, rows, replacing=("text", "at"))


def remove_note(tx: Tx, number: int, line: int, player_id: str) -> None:
    tx.execute(delete(notes).filter_by(game=number, line=line, player_id=player_id))


def notes_by(tx: Tx, player_id: str) -> Sequence[AnyRow]:
    query = select(games.c.id, *notes.c["line", "text", "at"]).join_from(notes, games)
    return tx.rows(query.where(notes.c.player_id == player_id).order_by(notes.c.game, notes.c.line))


def sheet_of(tx: Tx, number: int) -> SheetRow | None:
    row = tx.first(select(*score_sheets.c["sheet", "words"]).filter_by(game=number))
    return SheetRow(*row) if row else None


def keep_sheet(tx: Tx, number: int, row: SheetRow) -> None:
    upsert(tx, score_sheets, [{"game": number, **row._asdict()}], replacing=row._fields)

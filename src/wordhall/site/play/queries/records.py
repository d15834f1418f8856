"""Games that were played elsewhere. Only these can be given other seats, days or logs."""

from collections.abc import Sequence

from sqlalchemy import select

from wordhall.db.bulk import update_all
from wordhall.db.deletion import delete_rows
from wordhall.games.interface import Result
from wordhall.site.accounts.tables import players
from wordhall.site.common import Tx
from wordhall.site.play.queries.games import seat_columns, store_results, touch_games
from wordhall.site.play.rows import GameRow, StoredStatus
from wordhall.site.play.tables import games, seats


def lock_records(tx: Tx, player_id: str) -> None:
    """So that two requests cannot each count a copy of one game."""
    tx.lock(select(players.c.id).filter_by(id=player_id), key_share=True)


def games_like(tx: Tx, player_id: str, kind: str, results: Sequence[Result]) -> list[str]:
    """A player's finished games that share a score or a best word with these results."""
    other = seats.alias()
    scores, words = [it.score for it in results], [it.best_word for it in results]
    is_like = other.c.score.in_(scores) | other.c.best_word.in_(words)
    query = select(games.c.id).join_from(seats, games).join(other, other.c.game == seats.c.game)
    query = query.where(seats.c.player_id == player_id, games.c.kind == kind, is_like)
    return tx.scalars(query.group_by(games.c.id, games.c.number).order_by(games.c.number))


def reseat(tx: Tx, row: GameRow, status: StoredStatus) -> None:
    """Store a row's seats and whether it is practice, with the results that follow."""
    touch_games(tx, games.c.number == row.number, practice=row.header.practice)
    seated = enumerate(row.seats)
    update_all(tx, seats, [{"game": row.number, "seat": n, **seat_columns(it)} for n, it in seated])
    store_results(tx, [(row.number, status)])


def redate(tx: Tx, row: GameRow, played_at: float | None) -> None:
    touch_games(tx, games.c.number == row.number, played_at=played_at)


def clear_game(tx: Tx, row: GameRow) -> None:
    """Make way for another log under the same id. All that was made from this one goes."""
    delete_rows(tx, games, games.c.number == row.number)
    tx.announce([row.header.id])

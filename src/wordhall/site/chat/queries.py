"""Stored lines of chat."""

from collections.abc import Sequence

from sqlalchemy import select

from wordhall.db.bulk import insert_all
from wordhall.db.transaction import AnyRow
from wordhall.site.chat.tables import chat_lines
from wordhall.site.common import Tx
from wordhall.site.play.queries.games import touch_games
from wordhall.site.play.tables import games


def lines_in(tx: Tx, game: int) -> Sequence[AnyRow]:
    return tx.rows(select(chat_lines).filter_by(game=game).order_by(chat_lines.c.number))


def add_line(tx: Tx, game: int, player_id: str, text: str) -> None:
    """The game's live streams then send it again."""
    touch_games(tx, games.c.number == game)
    insert_all(tx, chat_lines, [{"game": game, "player_id": player_id, "at": tx.now, "text": text}])

"""Whom a player has met, whose challenges they refuse, and what they are called in games."""

from collections.abc import Iterable, Sequence

from sqlalchemy import case, delete, exists, func, select, update

from wordhall.db.bulk import given, insert_new, is_given
from wordhall.db.ownership import Owned
from wordhall.db.transaction import AnyRow
from wordhall.site.accounts.tables import CAN_RETURN, players
from wordhall.site.common import Tx
from wordhall.site.play.queries.games import SEATS_OWNED, touch_games
from wordhall.site.play.tables import blocks, games, seats, shared_deals

_GAMES_COUNTED, _MOST_LISTED = 1000, 50

BLOCKS_OWNED = Owned(
    blocks.c.player_id, blocks.c.blocked, exported_as="refused", exported=("blocked",)
)


def past_scores(tx: Tx, player_id: str, kinds: Sequence[str]) -> dict[str, tuple[int, ...]]:
    """Games won, lost and tied against each of those met lately, by id, the latest first."""
    own = select(seats.c.game, seats.c.outcome).filter_by(player_id=player_id)
    mine = own.order_by(seats.c.game.desc()).limit(_GAMES_COUNTED).subquery()
    ours, theirs = mine.c.outcome, seats.c.outcome
    scores = (
        (ours == "won") & (theirs != "won"),
        (theirs == "won") & (ours != "won"),
        (ours == "tied") & (theirs == "tied"),
    )
    query = (
        select(players.c.id, *(func.count(case((each, 1))) for each in scores))
        .select_from(mine.join(seats, seats.c.game == mine.c.game).join(players))
        .join(games, games.c.number == mine.c.game)
        .where(players.c.id != player_id, games.c.kind.in_(kinds), CAN_RETURN)
        .group_by(players.c.id)
        .order_by(func.max(mine.c.game).desc())
    )
    return {row[0]: tuple(row[1:]) for row in tx.rows(query.limit(_MOST_LISTED))}


def people_as_seen_by(tx: Tx, player_id: str, ids: Iterable[str]) -> dict[str, AnyRow]:
    blocked = exists().where(blocks.c.player_id == player_id, blocks.c.blocked == players.c.id)
    query = select(*players.c["id", "name", "automatic"], blocked.label("blocked"))
    return {row.id: row for row in tx.rows(query.where(is_given(players.c.id)), given(ids))}


def is_blocked(tx: Tx, player_id: str, by: str) -> bool:
    return tx.first(select(blocks).filter_by(player_id=by, blocked=player_id)) is not None


def keep_block(tx: Tx, player_id: str, by: str, blocked: bool) -> None:
    row = {"player_id": by, "blocked": player_id}
    if blocked:
        insert_new(tx, blocks, row)
    else:
        tx.execute(delete(blocks).filter_by(**row))


def keep_phrase(tx: Tx, number: int, player_id: str, phrase: str) -> None:
    touch_games(tx, games.c.number == number)
    tx.execute(update(seats).filter_by(game=number, player_id=player_id), {"phrase": phrase})


def announce_names(tx: Tx, ids: Sequence[str]) -> None:
    """To the players' games in play, and the deals that show them."""
    theirs = seats.c.player_id.in_(ids)
    touch_games(tx, games.c.number.in_(select(seats.c.game).where(theirs).filter_by(outcome=None)))
    played = select(games.c.shared_deal).join(seats).where(theirs)
    made = select(shared_deals.c.id).where(shared_deals.c.maker_id.in_(ids))
    tx.announce(tx.scalars(played.union(made)))


def forget_aliases(tx: Tx, ids: Sequence[str], hosts: Sequence[str] | None = None) -> None:
    """The names that players had in single games: all, or those that these hosted."""
    named = seats.c.player_id.in_(ids) & seats.c.name.is_not(None)
    if hosts is not None:
        host = seats.alias()
        hosted = select(host.c.game).where(host.c.seat == 0, host.c.player_id.in_(hosts))
        named &= seats.c.game.in_(hosted)
    touch_games(tx, games.c.number.in_(select(seats.c.game).where(named)))
    tx.execute(update(seats).where(named), {"name": None})


def open_seats_of_former(tx: Tx, ids: Sequence[str] | None) -> Sequence[AnyRow]:
    """The game's id, the seat and its player, where someone else is in the game too."""
    query = select(games.c.id, seats.c.seat, seats.c.player_id)
    query = query.select_from(games.join(seats).join(players))
    query = query.where(players.c.kind == "former", seats.c.outcome.is_(None), SEATS_OWNED.stays)
    query = query if ids is None else query.where(seats.c.player_id.in_(ids))
    return tx.rows(query.order_by(games.c.number, seats.c.seat))


def count_games(tx: Tx, player_id: str) -> tuple[int, int, int]:
    """A player's own games, those with others that are over, and those that are not."""
    count, is_over = func.count(seats.c.game.distinct()), seats.c.outcome.is_not(None)
    kinds = ~SEATS_OWNED.stays, SEATS_OWNED.stays & is_over, SEATS_OWNED.stays & ~is_over
    theirs = select(count).where(seats.c.player_id == player_id)
    alone, finished, in_play = (tx.scalar(theirs.where(each)) for each in kinds)
    return alone, finished, in_play

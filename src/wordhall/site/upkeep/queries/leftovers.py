"""What nobody will come back for. Each is given the time before which it counts."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import ColumnElement, and_, exists, func, or_, select

from wordhall.db.deletion import delete_rows
from wordhall.db.leftovers import Leftovers
from wordhall.db.ownership import Owned, erase_bulk, is_in_use
from wordhall.db.stamps import LONGEST_TRUSTED_SECONDS, stamps
from wordhall.db.transaction import Transaction
from wordhall.site.accounts.tables import CAN_RETURN, HAS_CREDENTIALS, players, tokens
from wordhall.site.anki_connect.tables import connect_media
from wordhall.site.learning.tables import notebooks
from wordhall.site.play.queries.games import game_changed_since, remove_games
from wordhall.site.play.tables import games, seats, shared_deals
from wordhall.site.puzzles.tables import puzzles
from wordhall.site.reading.tables import IS_IN_USE, volumes
from wordhall.site.settings.tables import settings_revisions
from wordhall.site.vocabulary.tables import (
    decks,
    item_sets,
    list_definitions,
    named_lists,
    word_lists,
)

# SQLite would give the last game's number to the next, where a request on its way could land.
_NOT_LAST = games.c.number < select(func.max(games.alias().c.number)).scalar_subquery()


def unplayed_games(before: float) -> Leftovers:
    """Games that still wait for the first move by a person."""
    person_before_turn = exists().where(
        seats.c.game == games.c.number, seats.c.seat < games.c.turn, seats.c.bot.is_(None)
    )
    # Play goes round from seat 0, so any other commit would put the version ahead of the turn.
    only_bots_moved = and_(games.c.version == games.c.turn, ~person_before_turn)
    is_imported = and_(games.c.options == "{}", games.c.replay_of.is_(None))
    condition = and_(
        games.c.created_at < before,
        ~games.c.finished,
        games.c.due_at.is_(None),
        # Its player has seen the deal, and would get a second first try.
        games.c.attempt_by.is_(None),
        games.c.tournament.is_(None),
        ~is_imported,
        or_(games.c.version == 0, only_bots_moved),
        _NOT_LAST,
    )
    return Leftovers(games.c.number, condition, remove_games)


def absent_guests(before: float, owned: Sequence[Owned]) -> Leftovers:
    """Guests who have done nothing since. They lose their tokens and what they own."""
    active = [_holds(each, each.used_since(before)) for each in owned if each.used_since]
    has_anything = or_(*(_holds(each) for each in owned if not each.is_shared))
    condition = and_(~HAS_CREDENTIALS, players.c.created_at < before, has_anything, ~or_(*active))
    return Leftovers(players.c.id, condition, partial(_dismiss_guests, owned))


def ownerless_games(before: float) -> Leftovers:
    """Games with no account in them, nor a guest who could come back."""
    has_owner = exists().where(
        seats.c.game == games.c.number, seats.c.player_id == players.c.id, CAN_RETURN
    )
    condition = and_(~game_changed_since(before), ~has_owner, _NOT_LAST)
    return Leftovers(games.c.number, condition, remove_games)


def unplayed_deals(before: float) -> Leftovers:
    is_played = exists().where(games.c.shared_deal == shared_deals.c.id)
    return Leftovers(shared_deals.c.id, and_(shared_deals.c.created_at < before, ~is_played))


def empty_guests(before: float, owned: Sequence[Owned]) -> Leftovers:
    has_anything = is_in_use(owned, players.c.id)
    condition = and_(~HAS_CREDENTIALS, players.c.created_at < before, ~has_anything)
    return Leftovers(players.c.id, condition, partial(_remove_guests, owned))


def old_sign_ins(before: float) -> Leftovers:
    """Not API tokens, which have names, and not a guest's, who has no other way in."""
    of_account = exists().where(players.c.id == tokens.c.player_id, HAS_CREDENTIALS)
    condition = and_(tokens.c.created_at < before, tokens.c.name.is_(None), of_account)
    return Leftovers(tokens.c.hash, condition)


def unused_word_lists(before: float) -> Leftovers:
    """Versions that no list, game or deal names, and that were never the site's own."""
    users = (
        named_lists.c.version,
        games.c.word_list,
        shared_deals.c.word_list,
        settings_revisions.c.word_list,
    )
    is_used = or_(*(exists().where(each == word_lists.c.version) for each in users))
    return Leftovers(word_lists.c.version, and_(word_lists.c.created_at < before, ~is_used))


def unused_definitions(before: float) -> Leftovers:
    users = named_lists.c.definitions, settings_revisions.c.definitions
    version, is_old = list_definitions.c.version, list_definitions.c.created_at < before
    return Leftovers(version, and_(is_old, *(~exists().where(it == version) for it in users)))


def puzzles_of_deleted_lists(before: float) -> Leftovers:
    return Leftovers(puzzles.c.id, ~exists().where(word_lists.c.version == puzzles.c.word_list))


def unfinished_imports(before: float) -> Leftovers:
    is_used = exists().where(decks.c.item_set == item_sets.c.id)
    return Leftovers(item_sets.c.id, and_(item_sets.c.created_at < before, ~is_used))


def unfinished_volumes(before: float) -> Leftovers:
    return Leftovers(volumes.c.id, and_(volumes.c.created_at < before, ~IS_IN_USE))


def unfinished_histories(before: float) -> Leftovers:
    """What an import had put into a notebook that never got its deck."""
    return Leftovers(notebooks.c.id, and_(notebooks.c.used_at < before, notebooks.c.deck == ""))


def unclaimed_media(before: float) -> Leftovers:
    """What another program sent for a note that never came."""
    return Leftovers(connect_media.c.created_at, connect_media.c.created_at < before)


def old_stamps(now: float) -> Leftovers:
    return Leftovers(stamps.c.subject, stamps.c.at < now - 7 * LONGEST_TRUSTED_SECONDS)


def unfinished_erasures(owned: Sequence[Owned]) -> Leftovers:
    has_bulk = or_(*(_holds(each, ~each.stays) for each in owned if each.is_large))
    return Leftovers(
        players.c.id,
        (players.c.kind == "former") & has_bulk,
        lambda tx, ids: tx.afterwards(erase_bulk, owned, ids),
    )


def _holds(owned: Owned, *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    return exists().where(owned.owner == players.c.id, *conditions)


def _dismiss_guests(owned: Sequence[Owned], tx: Transaction, ids: Sequence[str]) -> None:
    tx.announce(ids)
    for each in owned:
        if not each.is_shared:
            each.erase(tx, ids)


def _remove_guests(owned: Sequence[Owned], tx: Transaction, ids: Sequence[str]) -> None:
    _dismiss_guests(owned, tx, ids)
    delete_rows(tx, players, players.c.id.in_(ids))

"""Players, tokens, and recent tries at passwords."""

from collections.abc import Mapping, Sequence

from sqlalchemy import delete, exc, exists, func, insert, select, update

from wordhall.db.bulk import given, insert_all, is_given, packed, unpacked
from wordhall.db.ownership import is_in_use
from wordhall.db.transaction import AnyRow
from wordhall.refusals import Conflict
from wordhall.site.accounts.tables import (
    CAN_RETURN,
    identities,
    password_tries,
    players,
    setup_tokens,
    tokens,
)
from wordhall.site.common import Player, Tx
from wordhall.site.common.players import PlayerKind

TOKEN_ID_LENGTH = 16
_TOKEN_ID = func.substr(tokens.c.hash, 1, TOKEN_ID_LENGTH)
_PLAYER = players.c["id", "name", "kind", "admin"]
_IS_ACTIVE = ~players.c.disabled & ~players.c.suspended
_HOLDERS = packed(
    select(tokens.c.hash, *_PLAYER)
    .select_from(players.join(tokens))
    .where(is_given(tokens.c.hash), _IS_ACTIVE)
)
_ACTIVE_ADMINS = select(players.c.id).where(players.c.admin, ~players.c.disabled)


def player_row(tx: Tx, **columns: str) -> AnyRow | None:
    return tx.first(select(players).filter_by(**columns))


def has_password(tx: Tx, player_id: str) -> bool:
    return bool(tx.scalar(select(players.c.password_hash).filter_by(id=player_id)))


def has_been_used(tx: Tx, player_id: str) -> bool:
    return bool(tx.scalar(select(is_in_use(tx.site.owned, player_id))))


def find_player(tx: Tx, **columns: str) -> Player | None:
    """One who is not disabled, and can come back."""
    row = tx.first(select(*_PLAYER).filter_by(**columns).where(_IS_ACTIVE, CAN_RETURN))
    return Player(*row) if row else None


def search_players(tx: Tx, text: str, offset: int, most: int) -> Sequence[AnyRow]:
    """Accounts first, by name."""
    matches = players.c.name.icontains(text, autoescape=True)
    matches |= players.c.name_key.contains(text.casefold(), autoescape=True)
    at_school = identities.c.name.icontains(text, autoescape=True)
    matches |= players.c.id.in_(select(identities.c.player_id).where(at_school))
    query = select(players).where(matches, players.c.kind != "former")
    query = query.order_by(players.c.kind != "account", players.c.name_key, players.c.id)
    return tx.rows(query.offset(offset).limit(most))


def former_players(tx: Tx, ids: Sequence[str]) -> list[str]:
    return tx.scalars(select(players.c.id).where(players.c.id.in_(ids)).filter_by(kind="former"))


def add_players(tx: Tx, new: Sequence[Player]) -> None:
    insert_all(tx, players, [vars(each) | {"created_at": tx.now} for each in new])


def lock_player(tx: Tx, player_id: str) -> PlayerKind:
    kind: PlayerKind = tx.lock(select(players.c.kind).filter_by(id=player_id))[0].kind
    return kind


def hold_players(tx: Tx, ids: Sequence[str]) -> None:
    """Keep them from being erased. Erasure locks them first, so do this before any other lock."""
    query = select(players.c.id).where(players.c.id.in_(ids)).order_by(players.c.id)
    tx.lock(query, read=True, key_share=True)


def change_players(tx: Tx, ids: Sequence[str], **columns: object) -> None:
    may_demote = {"admin", "disabled"} & columns.keys()
    had_admin = (
        may_demote and tx.scalar(_ACTIVE_ADMINS.where(players.c.id.in_(ids))) and lock_admins(tx)
    )
    try:
        tx.execute(update(players).where(players.c.id.in_(ids)), columns)
    except exc.IntegrityError:
        raise Conflict("That name is taken.", code="name_taken", field="name") from None
    if had_admin and not lock_admins(tx):
        raise Conflict("The last administrator cannot be removed.", code="last_admin")
    tx.announce(ids)


def lock_admins(tx: Tx) -> bool:
    """Returns whether the site has any."""
    return bool(tx.lock(_ACTIVE_ADMINS))


def add_setup_token(tx: Tx, token_hash: str) -> None:
    tx.execute(insert(setup_tokens), {"hash": token_hash})


def spend_setup_tokens(tx: Tx) -> Sequence[str]:
    """Returns their hashes."""
    return tx.execute(delete(setup_tokens).returning(setup_tokens.c.hash)).scalars().all()


def add_tokens(tx: Tx, holders: Mapping[str, str], name: str | None = None) -> None:
    """`holders` has a player's id for each token's hash."""
    terms = {"created_at": tx.now, "name": name}
    insert_all(tx, tokens, [{"hash": it, "player_id": by, **terms} for it, by in holders.items()])


def token_holders(tx: Tx, hashes: list[str]) -> dict[str, Player]:
    rows = unpacked(tx, _HOLDERS, given(hashes))
    return {key: Player(id_, name, kind, bool(admin)) for key, id_, name, kind, admin in rows}


def renew_token(tx: Tx, token_hash: str, if_before: float) -> None:
    """Count a sign-in's age from now. Most calls find nothing to do, and write nothing."""
    is_old = tokens.c.name.is_(None) & (tokens.c.created_at < if_before)
    is_old &= tokens.c.hash == token_hash
    if tx.scalar(select(exists().where(is_old))):
        tx.execute(update(tokens).where(is_old).values(created_at=tx.now))


def named_tokens(tx: Tx, player_id: str) -> Sequence[AnyRow]:
    query = select(_TOKEN_ID.label("id"), tokens.c.name, tokens.c.created_at)
    query = query.where(tokens.c.player_id == player_id, tokens.c.name.is_not(None))
    return tx.rows(query.order_by(tokens.c.created_at))


def revoke_token(tx: Tx, player_id: str, token_id: str) -> bool:
    tx.announce([player_id])
    query = delete(tokens).where(tokens.c.player_id == player_id, _TOKEN_ID.in_([token_id]))
    return bool(tx.execute(query).rowcount)


def revoke_tokens(tx: Tx, ids: Sequence[str], but_hash: str = "", named_too: bool = True) -> None:
    tx.announce(ids)
    query = delete(tokens).where(tokens.c.player_id.in_(ids), tokens.c.hash != but_hash)
    tx.execute(query if named_too else query.where(tokens.c.name.is_(None)))


def note_try(tx: Tx, key: str, address: str, since: float, most: tuple[int, int]) -> bool:
    """Count a try, unless the name has had the `most` from this address or from all."""
    tx.execute(delete(password_tries).where(password_tries.c.at < since))
    addresses = tx.scalars(select(password_tries.c.address).filter_by(name_key=key))
    if addresses.count(address) >= most[0] or len(addresses) >= most[1]:
        return False
    tx.execute(insert(password_tries), {"name_key": key, "address": address, "at": tx.now})
    return True


def forget_tries(tx: Tx, key: str) -> None:
    tx.execute(delete(password_tries).filter_by(name_key=key))

"""Addresses, notes and waiting media."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import delete, func, insert, select, update

from wordhall.db.bulk import upsert
from wordhall.site.anki_connect.tables import connect_media, connect_notes, connect_tokens
from wordhall.site.common import Tx

_MOST_WAITING, _MOST_FOUND = 30, 1000


class NoteRow(NamedTuple):
    number: int
    deck: str
    item_id: str


def keep_token(tx: Tx, player_id: str, token_hash: str) -> None:
    row = {"player_id": player_id, "hash": token_hash, "created_at": tx.now}
    upsert(tx, connect_tokens, [row], replacing=("hash", "created_at"))


def token_made_at(tx: Tx, player_id: str) -> float | None:
    query = select(connect_tokens.c.created_at).filter_by(player_id=player_id)
    return next(iter(tx.scalars(query)), None)


def token_holder(tx: Tx, token_hash: str) -> str | None:
    query = select(connect_tokens.c.player_id).filter_by(hash=token_hash)
    return next(iter(tx.scalars(query)), None)


def remove_tokens(tx: Tx, player_ids: Sequence[str]) -> None:
    tx.execute(delete(connect_tokens).where(connect_tokens.c.player_id.in_(player_ids)))


def change_word(tx: Tx, player_id: str, number: int, word: str) -> None:
    tx.execute(update(connect_notes).filter_by(player_id=player_id, number=number), {"word": word})


def note_number(tx: Tx, player_id: str, deck: str, item_id: str) -> int | None:
    its = {"player_id": player_id, "deck": deck, "item_id": item_id}
    return next(iter(tx.scalars(select(connect_notes.c.number).filter_by(**its))), None)


def add_note(tx: Tx, player_id: str, deck: str, item_id: str, word: str) -> int:
    row = {"player_id": player_id, "deck": deck, "item_id": item_id, "word": word}
    last = tx.scalar(select(func.max(connect_notes.c.number)).filter_by(player_id=player_id))
    number = max(int(tx.now * 1000), (last or 0) + 1)
    tx.execute(insert(connect_notes), row | {"number": number})
    return int(number)


def notes_of(
    tx: Tx,
    player_id: str,
    numbers: Collection[int] | None = None,
    word: str | None = None,
    since: float = 0,
) -> list[NoteRow]:
    """The latest that fit, oldest first."""
    columns = connect_notes.c
    query = select(*columns[NoteRow._fields]).filter_by(player_id=player_id)
    query = query.where(columns.number >= int(since * 1000))
    query = query if numbers is None else query.where(columns.number.in_(numbers))
    query = query if word is None else query.filter_by(word=word)
    rows = tx.rows(query.order_by(columns.number.desc()).limit(_MOST_FOUND))
    return [NoteRow(*row) for row in reversed(rows)]


def keep_media(tx: Tx, player_id: str, name: str, content: bytes) -> None:
    """The oldest make way."""
    row = {"player_id": player_id, "name": name, "content": content, "created_at": tx.now}
    remove_media(tx, player_id, [name])
    tx.execute(insert(connect_media), row)
    own = select(connect_media.c.name).filter_by(player_id=player_id)
    kept = tx.scalars(own.order_by(connect_media.c.created_at.desc()))
    remove_media(tx, player_id, kept[_MOST_WAITING:])


def waiting_bytes(tx: Tx, player_id: str) -> int:
    total = select(func.sum(func.length(connect_media.c.content))).filter_by(player_id=player_id)
    return int(tx.scalar(total) or 0)


def waiting_media(tx: Tx, player_id: str, names: Collection[str]) -> dict[str, bytes]:
    query = select(*connect_media.c["name", "content"]).filter_by(player_id=player_id)
    return {row.name: row.content for row in tx.rows(query.where(connect_media.c.name.in_(names)))}


def remove_media(tx: Tx, player_id: str, names: Collection[str]) -> None:
    own = delete(connect_media).filter_by(player_id=player_id)
    tx.execute(own.where(connect_media.c.name.in_(names)))

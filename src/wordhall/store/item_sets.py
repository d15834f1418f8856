"""A deck's items and media. Each function is part of its caller's transaction."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, Table, delete, exists, func, insert, literal, select, update

from wordhall.errors import BadInput, quote
from wordhall.store.bulk import given, insert_all, is_given
from wordhall.store.schema import deck_items, item_sets, media, media_uses
from wordhall.words.decks.builder import digest, with_romaji
from wordhall.words.decks.deck import Item
from wordhall.words.decks.writer import dumped


@cache
def _codec() -> TypeAdapter[Item]:
    return TypeAdapter(Item)


def read_item(text: str) -> Item:
    item = _codec().validate_json(text)
    # Stored romaji may spell a particle by its letter.
    return with_romaji(item) if "は" in text or "へ" in text else item


def add_items(
    connection: Connection,
    item_set: str,
    items: Sequence[Item],
    first_position: int,
    originals: Mapping[str, Any],
) -> int:
    """Returns the bytes that they take."""
    rows: list[dict[str, Any]] = [
        _columns(item_set, item)
        | {"position": position, "original": dumped(it) if (it := originals.get(item.id)) else None}
        for position, item in enumerate(items, first_position)
    ]
    insert_all(connection, deck_items, rows)
    _add_uses(connection, item_set, items)
    return sum(len(row["item"]) + len(row["original"] or "") for row in rows)


def replace_items(
    connection: Connection, item_set: str, old: Sequence[Item], new: Sequence[Item]
) -> int:
    """Items in `old` alone go, and those in `new` alone come last. Returns the change in bytes."""
    had, has = ({item.id: item for item in items} for items in (old, new))
    for item in old:
        its_uses = _of(media_uses, item_set) & (media_uses.c.item_id == item.id)
        for name in item.media():
            connection.execute(delete(media_uses).where(its_uses, media_uses.c.name == name))
        row = _of(deck_items, item_set) & (deck_items.c.id == item.id)
        if item.id in has:
            connection.execute(update(deck_items).where(row), _columns(item_set, has[item.id]))
        else:
            connection.execute(delete(deck_items).where(row))
    kept = [item for item in new if item.id in had]
    _add_uses(connection, item_set, kept)
    added = [item for item in new if item.id not in had]
    grown = add_items(connection, item_set, added, end_position(connection, item_set), {})
    for item in new:
        _refuse_repeat(connection, item_set, item)
    freed = drop_unused_media(connection, item_set, {name for it in old for name in it.media()})
    return grown + _size(kept) - _size(old) - freed


def add_media(connection: Connection, item_set: str, name: str, content: bytes) -> int:
    if connection.scalar(select(exists().where(_of(media, item_set), media.c.name == name))):
        return 0
    connection.execute(insert(media), {"item_set": item_set, "name": name, "content": content})
    return len(content)


def copy_media(connection: Connection, source: str, target: str, names: Collection[str]) -> int:
    which = _of(media, source) & is_given(media.c.name)
    copied = select(literal(target), media.c.name, media.c.content).where(which)
    connection.execute(insert(media).from_select(media.c.keys(), copied), given(names))
    return _media_bytes(connection, which, names)


def drop_unused_media(connection: Connection, item_set: str, names: Collection[str]) -> int:
    """Those of `names` that no item uses. Returns the bytes freed."""
    is_used = exists().where(_of(media_uses, item_set), media_uses.c.name == media.c.name)
    which = _of(media, item_set) & is_given(media.c.name) & ~is_used
    freed = _media_bytes(connection, which, names)
    connection.execute(delete(media).where(which), given(names))
    return freed


def end_position(connection: Connection, item_set: str) -> int:
    last = select(func.max(deck_items.c.position)).where(_of(deck_items, item_set))
    position: int | None = connection.scalar(last)
    return 0 if position is None else position + 1


def remove_sets(connection: Connection, ids: Sequence[str]) -> None:
    for table in (media_uses, media, deck_items):
        connection.execute(delete(table).where(table.c.item_set.in_(ids)))
    connection.execute(delete(item_sets).where(item_sets.c.id.in_(ids)))


def _of(table: Table, item_set: str) -> Any:
    return table.c.item_set == item_set


def _columns(item_set: str, item: Item) -> dict[str, Any]:
    return {
        "item_set": item_set,
        "id": item.id,
        "item": _codec().dump_json(item, exclude_defaults=True).decode(),
        "search": item.searched_text(),
        "key": digest(*item.key),
    }


def _size(items: Iterable[Item]) -> int:
    return sum(len(_columns("", item)["item"]) for item in items)


def _media_bytes(connection: Connection, which: Any, names: Collection[str]) -> int:
    total = select(func.sum(func.length(media.c.content))).where(which)
    return connection.scalar(total, given(names)) or 0


def _add_uses(connection: Connection, item_set: str, items: Sequence[Item]) -> None:
    uses = [
        {"item_set": item_set, "name": name, "item_id": item.id}
        for item in items
        for name in item.media()
    ]
    insert_all(connection, media_uses, uses)


def _refuse_repeat(connection: Connection, item_set: str, item: Item) -> None:
    alike = select(func.count()).where(
        _of(deck_items, item_set), deck_items.c.key == digest(*item.key)
    )
    if (connection.scalar(alike) or 0) > 1:
        raise BadInput(f"The deck already has {quote(item.cue.text)}, {quote(item.response.text)}.")

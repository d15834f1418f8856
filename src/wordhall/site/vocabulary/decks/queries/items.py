"""Writing a set's items and media."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Table, delete, exists, func, insert, literal, select

from wordhall.db.bulk import given, insert_all, is_given, update_all
from wordhall.db.transaction import Transaction
from wordhall.errors import BadInput
from wordhall.site.vocabulary.tables import deck_items, former_items, media, media_uses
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
    tx: Transaction,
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
    insert_all(tx, deck_items, rows)
    _add_uses(tx, item_set, items)
    return sum(len(row["item"]) + len(row["original"] or "") for row in rows)


def add_former(tx: Transaction, item_set: str, items: Sequence[Item], first_position: int) -> None:
    rows = [
        _columns(item_set, it) | {"position": at} for at, it in enumerate(items, first_position)
    ]
    insert_all(tx, former_items, [{it.name: row[it.name] for it in former_items.c} for row in rows])


def replace_items(
    tx: Transaction,
    item_set: str,
    old: Sequence[Item],
    new: Sequence[Item],
    successors: Mapping[str, str],
) -> int:
    """Items in `old` alone become former ones. Returns the change in bytes.

    Those in `new` alone come last, unless `successors` gives one's id for an old one's.
    """
    has, kept, places = {item.id: item for item in new}, [], {}
    moved = {*successors, *successors.values()}
    for item in old:
        its_uses = _of(media_uses, item_set) & (media_uses.c.item_id == item.id)
        for name in item.media():
            tx.execute(delete(media_uses).where(its_uses, media_uses.c.name == name))
        row = _of(deck_items, item_set) & (deck_items.c.id == item.id)
        if item.id in has and item.id not in moved:
            kept.append(has.pop(item.id))
        else:
            removal = delete(deck_items).where(row).returning(deck_items.c.position)
            places[item.id] = tx.execute(removal).scalar_one()
    update_all(tx, deck_items, [_columns(item_set, item) for item in kept])
    ids = {item.id for item in new}
    is_back = _of(former_items, item_set) & is_given(former_items.c.id)
    tx.execute(delete(former_items).where(is_back), given(ids))
    add_former(tx, item_set, gone := [it for it in old if it.id not in ids], -len(gone))
    _add_uses(tx, item_set, kept)
    grown = sum(
        add_items(tx, item_set, [has.pop(now)], places[was], {}) for was, now in successors.items()
    )
    grown += add_items(tx, item_set, list(has.values()), end_position(tx, item_set), {})
    _refuse_repeats(tx, item_set, new)
    freed = drop_unused_media(tx, item_set, {name for it in old for name in it.media()})
    return grown + _size(kept) - _size(old) - freed


def add_media(tx: Transaction, item_set: str, name: str, content: bytes) -> int:
    if tx.scalar(select(exists().where(_of(media, item_set), media.c.name == name))):
        return 0
    tx.execute(insert(media), {"item_set": item_set, "name": name, "content": content})
    return len(content)


def copy_media(tx: Transaction, source: str, target: str, names: Collection[str]) -> int:
    which = _of(media, source) & is_given(media.c.name)
    copied = select(literal(target), media.c.name, media.c.content).where(which)
    tx.execute(insert(media).from_select(media.c.keys(), copied), given(names))
    return _media_bytes(tx, which, names)


def drop_unused_media(tx: Transaction, item_set: str, names: Collection[str]) -> int:
    """Those of `names` that no item uses. Returns the bytes freed."""
    is_used = exists().where(_of(media_uses, item_set), media_uses.c.name == media.c.name)
    which = _of(media, item_set) & is_given(media.c.name) & ~is_used
    freed = _media_bytes(tx, which, names)
    tx.execute(delete(media).where(which), given(names))
    return freed


def end_position(tx: Transaction, item_set: str) -> int:
    last = select(func.max(deck_items.c.position)).where(_of(deck_items, item_set))
    position: int | None = tx.scalar(last)
    return 0 if position is None else position + 1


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


def _media_bytes(tx: Transaction, which: Any, names: Collection[str]) -> int:
    total = select(func.sum(func.length(media.c.content))).where(which)
    return int(tx.scalar(total, given(names)) or 0)


def _add_uses(tx: Transaction, item_set: str, items: Sequence[Item]) -> None:
    uses = [
        {"item_set": item_set, "name": name, "item_id": item.id}
        for item in items
        for name in item.media()
    ]
    insert_all(tx, media_uses, uses)


def _refuse_repeats(tx: Transaction, item_set: str, items: Sequence[Item]) -> None:
    keyed, key = {digest(*item.key): item for item in items}, deck_items.c.key
    alike = select(key).where(_of(deck_items, item_set), is_given(key)).group_by(key)
    repeated = set(tx.scalars(alike.having(func.count() > 1), given(keyed)))
    if item := next((item for each, item in keyed.items() if each in repeated), None):
        raise BadInput(
            "The deck already has {cue:quoted}, {response:quoted}.",
            cue=item.cue.text,
            response=item.response.text,
        )

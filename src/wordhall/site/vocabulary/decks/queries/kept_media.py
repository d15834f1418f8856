"""Sounds and pictures that outlast their deck. Each is stored once, however many hold it."""

from collections.abc import Collection, Iterable

from sqlalchemy import delete, exists, func, select

from wordhall.db.bulk import given, insert_new, is_given
from wordhall.db.transaction import Transaction
from wordhall.site.vocabulary.tables import kept_media, kept_media_uses, media
from wordhall.words.decks.deck import Item


def keep_media(tx: Transaction, holder: str, items: Iterable[Item]) -> None:
    """Until the holder, which is any id, releases them."""
    names = {name for item in items for name in item.media()}
    names -= set(tx.scalars(select(kept_media_uses.c.name).filter_by(holder=holder)))
    for name in sorted(names):
        if not tx.scalar(select(kept_media.c.name).filter_by(name=name)):
            if (
                content := tx.scalar(select(media.c.content).filter_by(name=name).limit(1))
            ) is None:
                continue
            insert_new(tx, kept_media, {"name": name, "content": content})
        insert_new(tx, kept_media_uses, {"holder": holder, "name": name})


def release_media(tx: Transaction, holders: Collection[str]) -> None:
    uses = delete(kept_media_uses).where(is_given(kept_media_uses.c.holder))
    names = tx.execute(uses.returning(kept_media_uses.c.name), given(holders)).scalars().all()
    is_used = exists().where(kept_media_uses.c.name == kept_media.c.name)
    tx.execute(delete(kept_media).where(is_given(kept_media.c.name), ~is_used), given(names))


def kept_bytes(tx: Transaction, holders: Collection[str]) -> int:
    names = select(kept_media_uses.c.name).where(is_given(kept_media_uses.c.holder))
    total = select(func.sum(func.length(kept_media.c.content))).where(kept_media.c.name.in_(names))
    return int(tx.scalar(total, given(holders)) or 0)

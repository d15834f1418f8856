"""The site's settings, as a series of revisions."""

import json
from dataclasses import asdict, dataclass, field
from functools import lru_cache

from sqlalchemy import exc, insert, select

from wordhall.store.admin_log import Change, write_log
from wordhall.store.database import Store
from wordhall.store.schema import settings, site, word_lists

_LATEST = select(settings.c.content).order_by(settings.c.revision.desc()).limit(1)


@dataclass(frozen=True)
class StoredSettings:
    """`started_…` are what `serve` was last given, to tell a new option from a repeated one."""

    revision: int
    word_list: str
    values: dict[str, int]
    started_word_list: str
    started_values: dict[str, int]
    hand_size: int
    sign_up: bool = True
    guest_play: bool = True
    open_classes: bool = True
    tile_sets: dict[str, dict[str, list[int]]] = field(default_factory=dict)
    """Edited "counts" and "values", by the tile set's name. The default list's are `values`."""


@dataclass(frozen=True)
class WordVersion:
    version: str
    size: int
    at: float
    by: str
    note: str
    current: bool


@lru_cache(maxsize=1)
def _parse(content: str) -> StoredSettings:
    return StoredSettings(**json.loads(content))


class SettingsStore(Store):
    def site_id(self) -> str:
        with self._database.read() as connection:
            return str(connection.execute(select(site.c.id)).scalar_one())

    def latest(self) -> StoredSettings | None:
        with self._database.read() as connection:
            content = connection.scalar(_LATEST)
        return None if content is None else _parse(content)

    def save(self, new: StoredSettings, change: Change) -> bool:
        """False, with nothing stored, if someone else has saved this revision."""
        row = {"revision": new.revision, "at": change.at, "by": change.by, "note": change.text}
        row |= {"word_list": new.word_list, "content": json.dumps(asdict(new))}
        try:
            with self._database.write() as connection:
                connection.execute(insert(settings), row)
                write_log(connection, change)
        except exc.IntegrityError:
            return False
        return True

    def word_versions(self) -> list[WordVersion]:
        """Each list that has been in force, as it first came, newest first."""
        query = select(settings.c.word_list, word_lists.c.size, *settings.c["at", "by", "note"])
        with self._database.read() as connection:
            rows = connection.execute(query.join(word_lists).order_by(settings.c.revision)).all()
        versions: dict[str, WordVersion] = {}
        for version, size, at, by, note in rows:
            is_current = version == rows[-1].word_list
            versions.setdefault(version, WordVersion(version, size, at, by, note, is_current))
        return list(reversed(versions.values()))

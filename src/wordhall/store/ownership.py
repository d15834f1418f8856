"""Whose each table's rows are. Erasure, export, clean-up and backup all read this."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Table,
    delete,
    exists,
    select,
    true,
    update,
)

from wordhall.store import schema
from wordhall.store.classes import tables as school
from wordhall.store.database import Database
from wordhall.store.decks import remove_decks
from wordhall.store.games import remove_games
from wordhall.store.push import push_keys, push_subscriptions
from wordhall.store.puzzles import puzzle_tries, puzzles, solvers
from wordhall.store.schema import (
    blocks,
    commits,
    decks,
    games,
    named_lists,
    seats,
    shared_deals,
    tokens,
)
from wordhall.store.study import tables as study
from wordhall.store.study.notebook import remove_notebooks

Condition = ColumnElement[bool]


@dataclass(frozen=True, kw_only=True)
class Declaration:
    """A table that is the site's, or whose rows go with another table's."""

    counted_as: str | None = None
    """What the report of a backup calls its rows, if it counts them."""


@dataclass(frozen=True)
class Owned(Declaration):
    """A table whose rows are a player's. `key` picks out rows to remove."""

    owner: Column[Any]
    key: Column[Any]
    _: KW_ONLY
    exported_as: str
    exported: Sequence[str] = ()
    """The columns that are exported, unless `Exports` has a writer of its own for the table."""
    used_since: Callable[[float], Condition] | None = None
    """What shows that the owner is still about. Without it, a row keeps no guest from clean-up."""
    stays: Condition | None = None
    """The rows that outlive their owner, because others use them."""
    is_shared: bool = False
    """If others take part, rows that stay keep a nameless owner. If not, they become the site's."""
    remove: Callable[[Connection, Sequence[Any]], None] | None = None
    """How to remove rows, where a plain delete is not enough."""

    def erasable(self, player_id: str) -> Condition:
        return (self.owner == player_id) & (true() if self.stays is None else ~self.stays)

    def delete(self, connection: Connection, player_id: str, keys: Sequence[Any]) -> None:
        if self.remove:
            self.remove(connection, keys)
        else:
            doomed = self.erasable(player_id) & self.key.in_(keys)
            connection.execute(delete(self.owner.table).where(doomed))

    def erase(self, connection: Connection, player_id: str) -> None:
        if keys := connection.scalars(select(self.key).where(self.erasable(player_id))).all():
            self.delete(connection, player_id, keys)
        if self.stays is not None and not self.is_shared:
            left = update(self.owner.table).where(self.owner == player_id)
            connection.execute(left.values({self.owner: None}))


def game_changed_since(instant: float) -> Condition:
    is_latest = (commits.c.game == games.c.number) & (commits.c.version == games.c.version)
    return (games.c.created_at >= instant) | exists().where(is_latest, commits.c.at >= instant)


def _catalogue(table: Table, exported_as: str, counted_as: str) -> Owned:
    return Owned(
        table.c.owner_id,
        table.c.name,
        exported_as=exported_as,
        counted_as=counted_as,
        used_since=lambda instant: table.c.saved_at >= instant,
        stays=table.c.published,
    )


_other = seats.alias()

TABLES: dict[Table, Declaration] = {
    tokens: Owned(tokens.c.player_id, tokens.c.hash, exported_as="api_tokens"),
    games: Declaration(counted_as="games"),
    commits: Declaration(counted_as="moves"),
    seats: Owned(
        seats.c.player_id,
        seats.c.game,
        exported_as="games",
        used_since=lambda instant: (seats.c.game == games.c.number) & game_changed_since(instant),
        stays=exists().where(
            _other.c.game == seats.c.game, _other.c.player_id != seats.c.player_id
        ),
        is_shared=True,
        remove=remove_games,
    ),
    schema.players: Declaration(counted_as="players"),
    decks: replace(_catalogue(decks, "decks", "decks"), remove=remove_decks),
    schema.item_sets: Declaration(),
    schema.deck_items: Declaration(),
    schema.media: Declaration(),
    schema.media_uses: Declaration(),
    named_lists: _catalogue(named_lists, "word_lists", "lists"),
    shared_deals: Owned(
        shared_deals.c.maker_id,
        shared_deals.c.id,
        exported_as="shared_deals",
        exported=("id", "kind", "created_at", "accounts_only"),
        used_since=lambda instant: shared_deals.c.created_at >= instant,
        stays=true(),
        is_shared=True,
    ),
    study.notebooks: Owned(
        study.notebooks.c.player_id,
        study.notebooks.c.id,
        exported_as="study",
        used_since=lambda instant: study.notebooks.c.used_at >= instant,
        remove=remove_notebooks,
    ),
    study.study_settings: Owned(
        study.study_settings.c.player_id,
        study.study_settings.c.player_id,
        exported_as="study_settings",
        exported=("new_per_day", "directions", "retention", "zone"),
    ),
    school.members: Owned(
        school.members.c.player_id,
        school.members.c.class_id,
        exported_as="classes",
        exported=("class_id", "role", "name"),
        used_since=lambda instant: true(),
    ),
    school.attempts: Owned(
        school.attempts.c.player_id,
        school.attempts.c.assignment,
        exported_as="homework",
        exported=("assignment", "game_id", "done_at", "summary", "marks"),
    ),
    puzzles: Owned(
        puzzles.c.owner_id, puzzles.c.id, exported_as="mistakes", exported=("id", "content")
    ),
    puzzle_tries: Owned(
        puzzle_tries.c.player_id,
        puzzle_tries.c.puzzle,
        exported_as="puzzles",
        exported=("puzzle", "solved", "at"),
        used_since=lambda instant: puzzle_tries.c.at >= instant,
    ),
    solvers: Owned(
        solvers.c.player_id,
        solvers.c.player_id,
        exported_as="puzzle_rating",
        exported=("rating", "deviation"),
    ),
    blocks: Owned(
        blocks.c.player_id, blocks.c.blocked, exported_as="refused", exported=("blocked",)
    ),
    push_subscriptions: Owned(
        push_subscriptions.c.player_id,
        push_subscriptions.c.endpoint,
        exported_as="notifications",
        exported=("endpoint", "created_at"),
    ),
    push_keys: Declaration(),
    school.classes: Declaration(),
    school.assignments: Declaration(),
    study.cards: Declaration(),
    study.answers: Declaration(),
    study.study_days: Declaration(),
    schema.word_lists: Declaration(),
    schema.settings: Declaration(),
    schema.admin_log: Declaration(),
    schema.setup_tokens: Declaration(),
    schema.site: Declaration(),
    schema.heartbeat: Declaration(),
    # These hold names or ids, but soon drop them by themselves.
    schema.password_tries: Declaration(),
    schema.rate_debts: Declaration(),
    schema.notifications: Declaration(),
}
OWNED = [each for each in TABLES.values() if isinstance(each, Owned)]


def exported_rows(database: Database, owned: Owned, player_id: str) -> list[dict[str, Any]]:
    query = select(*owned.owner.table.c[tuple(owned.exported)]).where(owned.owner == player_id)
    with database.read() as connection:
        return [row._asdict() for row in connection.execute(query.order_by(owned.key))]

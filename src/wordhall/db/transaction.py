"""The unit of work: all of an action's writes are committed, or none."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from sqlalchemy import Connection, CursorResult, Executable, Row, Select

from wordhall.db import announcements
from wordhall.db.database import Database
from wordhall.refusals import Unavailable

Arguments = ParamSpec("Arguments")
Outcome = TypeVar("Outcome")
AnyRow = Row[*tuple[Any, ...]]
Parameters = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None


class Transaction:
    """It begins at its first write, and holds no connection or lock until then.

    So an action does its slow work first, such as dealing or hashing a password, and holds up
    nobody meanwhile. Outside `run` it can only read, and each read sees the latest commit.
    """

    def __init__(self, database: Database) -> None:
        self.database = database
        self._open: ExitStack | None = None
        self._connection: Connection | None = None
        self._reads: ExitStack | None = None
        self._reading: Connection | None = None
        self._on_commit: list[Callable[[], object]] = []
        self._on_end: list[Callable[[], object]] = []

    def run(
        self,
        action: Callable[Concatenate[Self, Arguments], Outcome],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Outcome:
        """Call an action, and commit what it wrote unless it raises."""
        try:
            try:
                with ExitStack() as self._open:
                    outcome = action(self, *args, **kwargs)
                    self._before_commit()
            finally:
                self._open = self._connection = None
            for follow in self._on_commit:
                follow()
            return outcome
        finally:
            # They refer to this transaction, and only a pause for garbage would free such a ring.
            ending, self._on_commit, self._on_end = self._on_end, [], []
            for tidy in ending:
                with suppress(Unavailable):
                    tidy()

    def separately(
        self,
        action: Callable[Concatenate[Self, Arguments], Outcome],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Outcome:
        """Commit a step by itself, before this transaction begins. It stays if this one fails."""
        if self._connection is not None:
            raise RuntimeError("a separate step would wait for this transaction's own lock")
        self.give_up_reading()
        return self._another().run(action, *args, **kwargs)

    def afterwards(
        self,
        action: Callable[Concatenate[Self, Arguments], object],
        /,
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> None:
        """Tidy up separately, however this transaction ends. Clean-up takes what is left."""
        if self._open is None:
            self.separately(action, *args, **kwargs)
        else:
            self._on_end.append(partial(self.separately, action, *args, **kwargs))

    def once_committed(self, follow: Callable[[], object]) -> None:
        """Call this when all that has been written is committed: at once, if nothing has been."""
        if self._connection is None:
            follow()
        else:
            self._on_commit.append(follow)

    def announce(self, ids: Iterable[str | None]) -> None:
        """Wake the live streams that follow these, in every process, after the commit."""
        announcements.announce(self.connection, ids)

    @property
    def is_writing(self) -> bool:
        return self._connection is not None

    @property
    def connection(self) -> Connection:
        """The one that writes. Asking for it begins the transaction."""
        if self._open is None:
            raise RuntimeError("only an action that is running may write")
        if self._connection is None:
            self.give_up_reading()
            self._connection = self._open.enter_context(self.database.write())
        return self._connection

    def execute(self, change: Executable, values: Parameters = None) -> CursorResult[Any]:
        return self.connection.execute(change, values)

    def lock(self, query: Select[Any], **how: Any) -> Sequence[AnyRow]:
        """Read rows that nobody else may change until the end."""
        return self.execute(query.with_for_update(**how)).all()

    def rows(self, query: Executable, values: Parameters = None) -> Sequence[AnyRow]:
        if self._connection is not None:
            return self._connection.execute(query, values).all()
        if self._reads is None:
            with self.database.read() as connection:
                return connection.execute(query, values).all()
        if self._reading is None:
            self._reading = self._reads.enter_context(self.database.read())
        return self._reading.execute(query, values).all()

    @contextmanager
    def sharing_reads(self) -> Iterator[None]:
        """For a block of many quick reads, which then take one connection from the pool in all."""
        if self._reads is not None:
            yield
            return
        try:
            with ExitStack() as self._reads:
                yield
        finally:
            self._reads = self._reading = None

    def first(self, query: Executable, values: Parameters = None) -> AnyRow | None:
        return next(iter(self.rows(query, values)), None)

    def scalars(self, query: Executable, values: Parameters = None) -> list[Any]:
        return [row[0] for row in self.rows(query, values)]

    def scalar(self, query: Executable, values: Parameters = None) -> Any:
        return next(iter(self.scalars(query, values)), None)

    def give_up_reading(self) -> None:
        """Or many that each hold one connection could all wait for a second."""
        if self._reads is not None:
            self._reads.close()
            self._reading = None

    def _before_commit(self) -> None:
        pass

    def _another(self) -> Self:
        return type(self)(self.database)

"""The hall: the site's services, wired to one database."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from random import Random, SystemRandom

from wordhall.games.context import Context, Instant, LocalShelf
from wordhall.hall.decks import Decks
from wordhall.hall.due_work import DueWork
from wordhall.hall.history import History
from wordhall.hall.hosting import Host
from wordhall.hall.live import Bell, Live
from wordhall.hall.logs import GameLogs
from wordhall.hall.open_games import OpenGames
from wordhall.hall.players import Players
from wordhall.hall.reviews import Reviews
from wordhall.hall.seating import Seating
from wordhall.hall.shelf import SiteShelf
from wordhall.hall.timekeeper import Timekeeper
from wordhall.store.database import Database
from wordhall.store.decks import DeckStore
from wordhall.store.games import GameStore
from wordhall.store.heartbeat import HeartbeatStore
from wordhall.store.players import PlayerStore
from wordhall.store.word_lists import WordListStore


class Hall:
    def __init__(
        self,
        database: str,
        words: LocalShelf,
        clock: Callable[[], Instant] = time.time,
        chance: Random | None = None,
    ) -> None:
        self.clock = clock
        self._chance = chance or SystemRandom()
        self._database = Database(database)
        self._games = games = GameStore(self._database)
        self.decks = Decks(DeckStore(self._database))
        self.shelf = SiteShelf(WordListStore(self._database), self.decks, words, clock())
        self.bell = Bell(games)
        logs = GameLogs(games, self.bell.ring)
        self.players = Players(PlayerStore(self._database), clock)
        self.host = Host(logs, self._context)
        self.seating = Seating(logs, self._context)
        self.open_games = OpenGames(logs, self._context)
        self.reviews = Reviews(logs)
        self.timekeeper = Timekeeper(games, HeartbeatStore(self._database), logs, self._context)
        self.due_work = DueWork(games, logs, self.timekeeper, self._context)
        self.history = History(games)
        self.live = Live(logs, self.bell)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Do the hall's background work while the block lasts."""
        polling = asyncio.create_task(self.bell.poll())
        try:
            with self.due_work.running():
                yield
        finally:
            polling.cancel()

    def check_health(self) -> None:
        """Raises `Unavailable` unless the database answers."""
        self._games.change_counts([""])

    def close(self) -> None:
        self._database.close()

    def _context(self) -> Context:
        return Context(self.clock(), self._chance, self.shelf)

"""The hall: the site's services, wired to one database."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from random import Random, SystemRandom

from wordhall.games.context import Context, Instant, LocalShelf
from wordhall.hall.clean_up import Ages, CleanUp
from wordhall.hall.decks import Decks
from wordhall.hall.due_work import DueWork
from wordhall.hall.export import Exports
from wordhall.hall.history import History
from wordhall.hall.hosting import Host
from wordhall.hall.house import House
from wordhall.hall.limits import Allowances, Limits
from wordhall.hall.lists import Lists
from wordhall.hall.live import Bell, Live
from wordhall.hall.logs import GameLogs
from wordhall.hall.open_games import OpenGames
from wordhall.hall.players import Players
from wordhall.hall.records import Records
from wordhall.hall.reviews import Reviews
from wordhall.hall.roster import Roster
from wordhall.hall.searches import Searches
from wordhall.hall.seating import Seating
from wordhall.hall.shared_deals import SharedDeals
from wordhall.hall.shelf import SiteShelf
from wordhall.hall.spoilers import Spoilers
from wordhall.hall.timekeeper import Timekeeper
from wordhall.hall.word_editor import WordEditor
from wordhall.store.database import Database
from wordhall.store.decks import DeckStore
from wordhall.store.games import GameStore
from wordhall.store.heartbeat import HeartbeatStore
from wordhall.store.history import HistoryStore
from wordhall.store.players import PlayerStore
from wordhall.store.rate_debts import RateDebtStore
from wordhall.store.settings import SettingsStore
from wordhall.store.shared_deals import SharedDealStore
from wordhall.store.tokens import TokenStore
from wordhall.store.word_lists import NamedListStore, WordListStore


class Hall:
    def __init__(
        self,
        database: str,
        words: LocalShelf,
        clock: Callable[[], Instant] = time.time,
        chance: Random | None = None,
        allowed: Allowances | None = None,
        ages: Ages | None = None,
    ) -> None:
        self.clock = clock
        self._chance = chance or SystemRandom()
        self._database = stored = Database(database)
        self._games = games = GameStore(stored)
        players, deals = PlayerStore(stored), SharedDealStore(stored)
        settings, lists = SettingsStore(stored), WordListStore(stored)

        self.limits = Limits(allowed or Allowances(), RateDebtStore(stored), clock)
        self.decks = Decks(DeckStore(stored), clock)
        names = NamedListStore(stored)
        self.shelf = SiteShelf(settings, lists, names, self.decks)
        self.lists = Lists(names, lists, self.shelf, clock)
        self.shelf.stock(words, clock())
        self.house = House(settings, self.shelf, clock)
        self.word_editor = WordEditor(self.house, self.shelf, settings, lists, clock)
        self.players = Players(players, TokenStore(stored), self.shelf, clock)
        self.roster = Roster(stored, clock)
        self.clean_up = CleanUp(stored, clock, ages or Ages())

        self.bell = Bell(games)
        self.logs = logs = GameLogs(games, self.bell.ring)
        spoilers = Spoilers(deals)
        self.host = Host(logs, spoilers, self._context, self.shelf.at_hand, self.limits)
        self.seating = Seating(logs, spoilers, self._context)
        self.shared_deals = SharedDeals(deals, players, logs, self.bell, self._context)
        self.open_games = OpenGames(logs, self._context)
        self._searches = Searches(database)
        self.reviews = Reviews(logs, self._searches)
        self.records = Records(logs, self._context)
        self.timekeeper = Timekeeper(games, HeartbeatStore(stored), logs, self._context)
        self.due_work = DueWork(games, logs, self.timekeeper, self._context, self._searches)
        self.history = History(HistoryStore(stored))
        self.exports = Exports(self.players, self.history, logs, self.decks, self.lists)
        self.live = Live(logs, self.bell)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Do the hall's background work while the block lasts."""
        polling = asyncio.create_task(self.bell.poll())
        sharing = asyncio.create_task(self.limits.rates.keep_sharing())
        try:
            with self.due_work.running(), self.clean_up.running():
                yield
        finally:
            sharing.cancel()
            polling.cancel()
            self._searches.close()

    def check_health(self) -> None:
        """Raises `Unavailable` unless the database answers."""
        self._games.change_counts([""])

    def close(self) -> None:
        self._searches.close()
        self._database.close()

    def _context(self) -> Context:
        return Context(self.clock(), self._chance, self.shelf, self.limits.allowed.solver_steps)

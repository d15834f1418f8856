"""The hall: the site's services, wired to one database."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from random import Random, SystemRandom

from wordhall.games.context import Context, Instant, LocalShelf
from wordhall.hall.accounts.administration import PlayerAdmin
from wordhall.hall.accounts.export import Exports
from wordhall.hall.accounts.players import Players
from wordhall.hall.analysis.puzzles import Puzzles
from wordhall.hall.analysis.records import Records
from wordhall.hall.analysis.reviews import Reviews
from wordhall.hall.classes.classes import Classes
from wordhall.hall.classes.homework import Assignments
from wordhall.hall.classes.joining import Entrance
from wordhall.hall.classes.reports import Reports
from wordhall.hall.home import Homes
from wordhall.hall.learning.dealing import Needs
from wordhall.hall.learning.handouts import Handouts
from wordhall.hall.learning.progress import StudyProgress
from wordhall.hall.learning.studying import Studying
from wordhall.hall.learning.transfers import Transfers
from wordhall.hall.learning.word_cards import WordCards
from wordhall.hall.limits.limits import Allowances, Limits
from wordhall.hall.play.changes import ChangeFeed
from wordhall.hall.play.crowds import Crowds
from wordhall.hall.play.due_work import DueWork
from wordhall.hall.play.endings import Endings
from wordhall.hall.play.history import History
from wordhall.hall.play.hosting import Host
from wordhall.hall.play.live import Live
from wordhall.hall.play.logs import GameLogs
from wordhall.hall.play.missed_words import MissedWords
from wordhall.hall.play.open_games import OpenGames
from wordhall.hall.play.people import People
from wordhall.hall.play.pushing import Pushing
from wordhall.hall.play.searches import Searches
from wordhall.hall.play.seating import Seating
from wordhall.hall.play.shared_deals import SharedDeals
from wordhall.hall.play.timekeeper import Timekeeper
from wordhall.hall.play.visibility import Visibility
from wordhall.hall.upkeep.clean_up import Ages, CleanUp
from wordhall.hall.vocabulary.decks.decks import Decks
from wordhall.hall.vocabulary.default_list import DefaultList
from wordhall.hall.vocabulary.list_editor import ListEditor
from wordhall.hall.vocabulary.lists import Lists
from wordhall.hall.vocabulary.shelf import SiteShelf
from wordhall.hall.vocabulary.site_settings import SettingsEditor
from wordhall.store.classes.assignments import AssignmentStore
from wordhall.store.database import Database
from wordhall.store.games import GameStore
from wordhall.store.heartbeat import HeartbeatStore
from wordhall.store.history import HistoryStore
from wordhall.store.people import PeopleStore
from wordhall.store.players import Player, PlayerStore
from wordhall.store.push import PushStore
from wordhall.store.puzzles import PuzzleStore
from wordhall.store.rate_debts import RateDebtStore
from wordhall.store.settings import SettingsStore
from wordhall.store.shared_deals import SharedDealStore
from wordhall.store.study.work import WorkStore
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
        self.database = stored = Database(database)
        games = GameStore(stored)
        players, deals = PlayerStore(stored), SharedDealStore(stored)
        settings, lists = SettingsStore(stored), WordListStore(stored)

        allowed = allowed or Allowances()
        self.site_id = settings.site_id()
        self.limits = Limits(allowed, RateDebtStore(stored), clock)
        self.decks = Decks(stored, clock, allowed.quota_mb)
        names = NamedListStore(stored)
        self.shelf = SiteShelf(settings, lists, names, self.decks)
        self.lists = Lists(names, lists, self.shelf, clock, allowed.quota_mb)
        self.shelf.apply_start_options(words, clock())
        self.settings = SettingsEditor(settings, self.shelf, clock)
        self.default_list = DefaultList(self.settings, self.shelf, ListEditor(lists, clock))
        self.players = Players(players, TokenStore(stored), self.shelf, clock)
        self.player_admin = PlayerAdmin(stored, clock)
        self.clean_up = CleanUp(stored, clock, ages or Ages())

        self.handouts = Handouts(stored, self.decks)
        self.studying = Studying(stored, self.decks, self.handouts, clock)
        self.study_progress = StudyProgress(self.studying)
        self.word_cards = WordCards(self.decks, self.studying)
        self.transfers = Transfers(stored, self.studying)
        self.decks.on_history = self.transfers.take_in

        self.changes = ChangeFeed(stored)
        self.logs = logs = GameLogs(games, clock)
        set_work = AssignmentStore(stored)
        visibility = Visibility(logs, deals, set_work)
        self.timekeeper = Timekeeper(games, HeartbeatStore(stored), logs, self._context)
        cached = self.shelf.cached
        crowds = Crowds(games, logs, self.timekeeper, self._context)
        self.host = Host(
            logs, visibility, self.timekeeper, self._context, cached, self.limits, crowds
        )
        self.live = Live(logs, visibility, self.changes)
        self.people = People(PeopleStore(stored), logs)
        self.pushing = Pushing(PushStore(stored), clock, allowed.push_services)
        self.seating = Seating(
            logs, visibility, self._context, self._shelf_of, self._needs_of, self.people
        )
        self.shared_deals = SharedDeals(
            deals,
            players,
            self.people,
            logs,
            self.changes,
            self._context,
            self.shelf,
            self.handouts,
        )
        self.missed_words = MissedWords(logs, self.handouts, self.studying)
        self.open_games = OpenGames(logs, self._context)
        # Bots have workers of their own, so that no analysis holds up a game.
        self._searches = searches, analyses = Searches(database), Searches(database)
        self.reviews = Reviews(visibility, analyses)
        self.records = Records(logs, visibility, self.shelf, self._context)

        self.classes = classes = Classes(stored, self.players, self.shelf, clock)
        self.entrance = Entrance(classes, self.people, logs, crowds, self.limits.rates)
        self.reports = Reports(set_work, classes.store, WorkStore(stored), self.decks, clock)
        self.assignments = Assignments(
            set_work,
            classes,
            self.reports,
            self.decks,
            self.handouts,
            self.shelf,
            self.seating,
            logs,
            clock,
        )

        followers = [self.shared_deals.follow_ending, self.assignments.follow_ending]
        self.endings = Endings(games, logs, followers)
        self.due_work = DueWork(games, logs, self.timekeeper, self._context, searches, self.endings)
        past = HistoryStore(stored)
        self.history = History(past, visibility)
        self.puzzles = Puzzles(PuzzleStore(stored), past, logs, self.reviews, self._context)
        self.homes = Homes(past, logs, self.study_progress, self.assignments, classes)
        self.exports = Exports(
            stored, self.players, self.history, logs, self.decks, self.lists, self.transfers
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Do the hall's background work while the block lasts."""
        sharing = asyncio.create_task(self.limits.rates.keep_sharing())
        try:
            with (
                self.changes.running(),
                self.due_work.running(),
                self.clean_up.running(),
                self.pushing.running(),
            ):
                yield
        finally:
            sharing.cancel()
            self._stop_searches()

    def check_health(self) -> None:
        """Raises `Unavailable` unless the database answers."""
        self.database.ping()

    def close(self) -> None:
        self._stop_searches()
        self.database.close()

    def _stop_searches(self) -> None:
        for each in self._searches:
            each.close()

    def _context(self) -> Context:
        return Context(self.clock(), self._chance, self.shelf, self.limits.allowed.solver_steps)

    def _needs_of(self, player: Player) -> Needs:
        return Needs(self.handouts, self.decks, player, self.clock(), self._chance)

    def _shelf_of(self, player: Player) -> SiteShelf:
        return self.shelf.with_decks(partial(self.handouts.source, player))

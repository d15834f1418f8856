"""The site's API in the test's own process, with a clock and a database that the test controls."""

from contextlib import ExitStack, contextmanager
from random import Random

from anyio.from_thread import start_blocking_portal
from fastapi.testclient import TestClient

from wordhall.library.sources import word_store_of
from wordhall.runtime.batches import Batches
from wordhall.site.common.options import Retention, SiteOptions
from wordhall.site.upkeep.clean_up import clean_up
from wordhall.web.app import create_app
from wordhall.web.features import open_site
from wordhall.web.settings import Settings

DAY = 24 * 3600


class InProcess:
    """It serves as a client. No background job runs."""

    _app = None

    def __init__(self, database, clock, words=("cat",)):
        self.database, self.clock, self._starts, self._words = database, clock, 0, words
        self._loop = ExitStack()
        # One event loop serves every request. Entering the client would also start the jobs.
        self._portal = self._loop.enter_context(start_blocking_portal())
        self._open()

    def __getattr__(self, name):
        return getattr(self._client, name)

    def restart(self):
        self.site.close()
        self._open()

    def close(self):
        self._loop.close()
        self.site.close()

    def pass_days(self, days):
        self.clock.now += days * DAY
        clean_up(self.site, Retention())

    @contextmanager
    def forgetting(self):
        """For the block, the site remembers nothing, as another process would not."""
        shared = self.site._shared
        self.site._shared = {key: it for key, it in shared.items() if isinstance(it, Batches)}
        try:
            yield
        finally:
            self.site._shared = shared

    @contextmanager
    def failing_commits(self):
        dialect = self.site.database._engine.dialect

        def fail(connection):
            connection.rollback()
            raise dialect.loaded_dbapi.OperationalError("disk I/O error")

        dialect.do_commit = fail
        try:
            yield
        finally:
            del dialect.do_commit

    def _open(self):
        self._starts += 1
        words, chance = word_store_of(self._words, None), Random(self._starts)
        self.site = open_site(self.database, words, SiteOptions(), self.clock, chance)
        # Building the routes takes longer than most tests, and they hold nothing of a site.
        InProcess._app = app = InProcess._app or create_app(self.site, Settings())
        app.state.site = self.site
        self._client = TestClient(app)
        self._client.portal = self._portal

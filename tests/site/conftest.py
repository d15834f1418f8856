from random import Random

import pytest

from tests.api_fixtures import client, game, guest, other, server  # noqa: F401
from tests.site.support import new_guest
from tests.support import FakeClock
from wordhall.library.sources import word_store_of
from wordhall.web.features import open_site


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def reopen(new_database, clock):
    """Opens the same database again, as another process or a restarted one would."""
    database, opened = new_database(), []

    def open_another():
        word_store = word_store_of(["cat"], None)
        opened.append(open_site(database, word_store, clock=clock, chance=Random(len(opened))))
        return opened[-1]

    yield open_another
    for each in opened:
        each.close()


@pytest.fixture
def site(reopen):
    return reopen()


@pytest.fixture
def player(site):
    return new_guest(site)[0]

from random import Random

import pytest

from tests.support import FakeClock
from wordhall.hall.hall import Hall
from wordhall.library.sources import shelf_of


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def open_hall(new_database, clock):
    """Opens the same database again, as another process or a restarted one would."""
    database, opened = new_database(), []

    def open_another():
        shelf = shelf_of(["cat"], None)
        opened.append(Hall(database, shelf, clock, Random(len(opened))))
        return opened[-1]

    yield open_another
    for each in opened:
        each.close()


@pytest.fixture
def hall(open_hall):
    return open_hall()


@pytest.fixture
def player(hall):
    return hall.players.add_guest()[0]

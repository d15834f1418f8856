from contextlib import closing

import pytest

from tests.server import Guest
from tests.site.in_process import InProcess
from tests.support import FakeClock


@pytest.fixture(scope="module")
def api(new_database):
    with closing(InProcess(new_database(), FakeClock())) as opened:
        yield opened


@pytest.fixture
def ann(api):
    return Guest(api)

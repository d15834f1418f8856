from contextlib import closing
from itertools import product
from string import ascii_lowercase

import pytest

from tests.site.in_process import InProcess
from tests.support import FakeClock

# So that every rack has a play.
WORDS = ["cat", "ear", "rain", "tie", *map("".join, product(ascii_lowercase, "aeiou"))]


@pytest.fixture(scope="module")
def api(new_database):
    with closing(InProcess(new_database(), FakeClock(), WORDS)) as opened:
        yield opened

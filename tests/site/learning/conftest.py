import pytest

from tests.server import Guest
from tests.site.keeping.conftest import api  # noqa: F401


@pytest.fixture
def ann(api):  # noqa: F811
    return Guest(api)

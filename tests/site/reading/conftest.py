import pytest

from tests.server import Guest
from tests.site.keeping.conftest import api, school  # noqa: F401
from wordhall.site.vocabulary.uploads import UploadedFile


@pytest.fixture(autouse=True)
def no_workers(monkeypatch):
    """Starting one takes longer than any of these tests. The browser's journey has them."""
    monkeypatch.setattr(UploadedFile, "is_long", False)


@pytest.fixture
def reader(api):  # noqa: F811
    return Guest(api)

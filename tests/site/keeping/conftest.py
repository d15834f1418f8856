import pytest

from tests.site.classes.school import School


@pytest.fixture
def school(api):
    return School(api, ["Ann", "Bo"])

from tests.site.keeping.conftest import api, school  # noqa: F401

from tests.site.learning.conftest import ann, api  # noqa: F401

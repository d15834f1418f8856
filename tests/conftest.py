import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support", "tests.site")

from tests.commands import TRACING  # noqa: E402
from tests.postgres import Cluster  # noqa: E402
from tests.site import Server  # noqa: E402
from tests.support import ROOT  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

_SLOW = {
    *("browser", "faults", "search", "bots", "backup", "test_docs.py", "test_limits.py"),
    *("test_openapi.py", "test_processes.py", "test_observing.py", "test_serving.py"),
}


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """Keep the tests out of the developer's own data and cache."""
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("home")
        patch.setenv("WORDHALL_HOME", str(folder))
        yield folder


@pytest.fixture
def own_home(home, tmp_path_factory, monkeypatch):
    """No stored data, but the shared cache, as the built-in list's graph is slow to build."""
    folder = tmp_path_factory.mktemp("home")
    (home / "cache").mkdir(exist_ok=True)
    (folder / "cache").symlink_to(home / "cache")
    monkeypatch.setenv("WORDHALL_HOME", str(folder))


@pytest.fixture(scope="session")
def postgres():
    """A cluster that tests share, and so must not stop. `new_database()` gives each its own."""
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def backend(request):
    """A test that needs this, or a fixture that does, runs once on each database."""
    return request.param


@pytest.fixture(scope="module")
def new_database(backend, request, tmp_path_factory):
    """Each call gives the location of a new, empty database."""
    if backend == "postgresql":
        return request.getfixturevalue("postgres").new_database
    return lambda: str(tmp_path_factory.mktemp("database") / "site.db")


@pytest.fixture(scope="module")
def site(new_database):
    """A server for one module, on each database."""
    with Server(new_database()) as running:
        yield running


@pytest.fixture(scope="session")
def sqlite_server(home):
    with Server(home / "shared.db", fresh=True) as running:
        yield running


@pytest.fixture(scope="session")
def postgresql_server(postgres):
    with Server(postgres.new_database()) as running:
        yield running


@pytest.fixture(scope="session")
def server(sqlite_server):
    return sqlite_server


@pytest.fixture(autouse=True)
def trace_only_where_it_tells(request, monkeypatch):
    """These tests start many processes, and reach no code that quicker tests do not."""
    if {"browser", "faults", "words", "test_openapi.py"} & {*request.path.relative_to(ROOT).parts}:
        monkeypatch.delenv(TRACING, raising=False)


def pytest_collection_modifyitems(items):
    for item in items:
        place = {*item.path.relative_to(ROOT).parts}
        # Tracing slows all Python, and what these test is in another process or is compiled.
        if {"browser", "faults", "web", "test_engine.py"} & place:
            item.add_marker("no_cover")
        if not (_SLOW & place or "postgres" in item.nodeid or "postgres" in item.fixturenames):
            item.add_marker("quick")


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="words.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file

"""The option `--full`, for the long run: it adds the tests marked `full`, and larger counts."""

_is_full = False


def count(quick, full):
    """How many examples to try. It serves at import too, as in `@settings(max_examples=…)`."""
    return full if _is_full else quick


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the long tests, at full size")


def pytest_configure(config):
    global _is_full
    _is_full = config.getoption("full")
    config.addinivalue_line("markers", "full: runs only with --full")


def pytest_collection_modifyitems(config, items):
    if not _is_full:
        config.hook.pytest_deselected(items=[it for it in items if it.get_closest_marker("full")])
        items[:] = [it for it in items if not it.get_closest_marker("full")]

"""Where Wordhall keeps its files. `WORDHALL_HOME` moves them all."""

import os
from pathlib import Path


def data_folder() -> Path:
    if home := _home():
        return home
    import platformdirs

    return platformdirs.user_data_path("wordhall", appauthor=False)


def cache_folder() -> Path:
    """Everything in here can be deleted at any time."""
    if home := _home():
        return home / "cache"
    import platformdirs

    return platformdirs.user_cache_path("wordhall", appauthor=False)


def expand_home(path: str | os.PathLike[str]) -> Path:
    """Unlike `Path.expanduser`, this leaves an unknown ~name as it is."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def _home() -> Path | None:
    home = os.environ.get("WORDHALL_HOME")
    return expand_home(home).absolute() if home else None

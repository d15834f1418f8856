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


def _home() -> Path | None:
    home = os.environ.get("WORDHALL_HOME")
    return Path(home).expanduser().absolute() if home else None

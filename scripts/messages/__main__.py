"""Bring the catalogues of the server's messages up to date, or with --check, check them."""

import sys
from pathlib import Path

from scripts.messages.catalogue import faults_of, read_catalogue, write_catalogue
from scripts.messages.source import find_messages

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src" / "wordhall"
CATALOGUES = ROOT / "ui" / "src" / "locales" / "server"

# No browser sees the messages of these folders and files.
ENGLISH_ONLY = (
    "cli/",
    "library/",
    "scrabble/",
    "db/backup/",
    "db/location.py",
    "db/migrate.py",
    "db/postgresql.py",
    "db/sqlite.py",
    "site/upkeep/",
    "site/vocabulary/offline.py",
    "web/server.py",
    "web/settings.py",
    "errors.py",
    "messages.py",
)


def main(is_check: bool) -> list[str]:
    """What is wrong."""
    files = sorted(PACKAGE.rglob("*.py"))
    sources = {each.relative_to(PACKAGE).as_posix(): each.read_text("utf-8") for each in files}
    found = find_messages(sources, ENGLISH_ONLY)
    faults = found.faults
    for path in sorted(CATALOGUES.glob("*.po")):
        old = path.read_text("utf-8")
        new = write_catalogue(found.templates, read_catalogue(old))
        if not is_check:
            path.write_text(new, "utf-8")
        elif new != old:
            faults.append(f"{path.name}: out of date: run make format")
        faults += [f"{path.name}: {each}" for each in faults_of(read_catalogue(new))]
    return faults if is_check else []


if __name__ == "__main__":
    sys.exit("\n".join(main("--check" in sys.argv)) or None)

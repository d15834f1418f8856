"""Run the benchmarks: `python -m benchmarks [NAME…] [--words FILE]`."""

import argparse
import os
import platform
import tempfile
from importlib import import_module
from pathlib import Path

NAMES = (
    "solver",
    "footprint",
    "draw",
    "wordvalue",
    "connect",
    "pairing",
    "history",
    "home",
    "lists",
    "decks",
    "study",
    "inflections",
    "reading",
    "crossword",
    "saving",
    "lookahead",
    "late",
    "strength",
    "master",
    "thinking",
    "load",
    "fast_path",
    "crowds",
    "race",
    "marks",
    "morning",
    "capacity",
    "neighbours",
    "streams",
    "growth",
    "soak",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    parser.add_argument("--words", type=Path, help="a word list (default: the built-in one)")
    options = parser.parse_args()
    if unknown := set(options.names) - set(NAMES):
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORDHALL_HOME"] = home
        for name in options.names or NAMES:
            print(f"\n## {name}\n")
            import_module(f"benchmarks.{name}").run(options.words)


if __name__ == "__main__":  # A worker process imports this module again.
    main()

"""Talking with a player in the terminal, or with a pipe that stands in for one."""

import select
import sys
import time
from collections.abc import Iterable
from contextlib import suppress

from wordhall.errors import printable
from wordhall.games.letters.model import Play


def ask(prompt: str, until: float | None = None) -> str | None:
    """The player's next line; None at the end of input; "" if the time `until` comes first."""
    interactive = sys.stdin.isatty()
    if interactive and until is not None and sys.platform != "win32":
        print(prompt, end="", flush=True)
        if not select.select([sys.stdin], [], [], max(0, until - time.time()))[0]:
            return ""
        prompt = ""
    elif interactive:
        with suppress(ImportError):
            import readline  # noqa: F401  (gives `input` its line editing)
    try:
        line = input(prompt).strip("\ufeff").strip()
    except EOFError:
        print()
        return None
    if not interactive:
        # A pipe shows nothing of its own, and the transcript should read the same.
        print(printable(line[:80]))
    return line


def list_plays(plays: Iterable[Play]) -> str:
    return ", ".join(f"{play.word} {play.points}" for play in plays) or "no word"

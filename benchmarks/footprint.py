"""How quickly `wordhall solve` starts, and how much memory an idle server holds."""

import sys
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.measure import BIN, duration, header, row, time_commands
from tests.server import FINISH, Guest, Server


def run(word_file: Path | None) -> None:
    words = ["--words", word_file] if word_file else []
    header("What", "Measured", "Beside")
    with tempfile.TemporaryDirectory() as folder:
        for start in ("first start", "later start"):
            with Server(Path(folder) / "site.db", *words, fresh=True) as server:
                guest = Guest(server.client())
                guest.play(guest.start(), FINISH)
                time.sleep(1)
                resident = psutil.Process(server.process.pid).memory_info().rss
                row(f"Idle server after a game, {start}", f"{resident / 1e6:.0f} MB resident", "")
    commands = [[sys.executable, "-c", "pass"], [BIN / "wordhall", "solve", "aretiin", *words]]
    python, solve = time_commands(commands, rounds=40)
    beside = f"{solve / python:.1f}× `python -c pass` ({duration(python)})"
    row("`wordhall solve aretiin`, warm cache", duration(solve), beside)

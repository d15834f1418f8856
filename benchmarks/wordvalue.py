"""`wordvalue` beside the obvious script, start-up included, on web2 written ten times over."""

import sys
import tempfile
from pathlib import Path

from benchmarks.measure import BIN, duration, header, output_of, row, time_commands
from wordhall.scrabble.data import LETTER_SCORES

WEB2 = Path("/usr/share/dict/web2")

OBVIOUS = f"""
import sys
SCORES = {LETTER_SCORES}
def value(word):
    return sum(SCORES.get(letter, 0) for letter in word.upper())
words = open(sys.argv[1]).read().split()
best = max(words, key=value)
print(best, value(best))
"""


def run(word_file: Path | None) -> None:
    source = WEB2 if WEB2.exists() else word_file
    if source is None:
        print(f"Skipped: this needs --words, or {WEB2} from Debian's miscfiles.")
        return
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "words.txt"
        path.write_bytes(source.read_bytes() * 10)
        commands = [[BIN / "wordvalue", path], [sys.executable, "-c", OBVIOUS, path]]
        if output_of(commands[0]) != output_of(commands[1]):
            raise SystemExit("The two scripts disagree.")
        ours, theirs = time_commands(commands, rounds=3)
    header("File", "`wordvalue`", "`max(words, key=value)`", "Ratio")
    row(f"{source.name} × 10", duration(ours), duration(theirs), f"{theirs / ours:.1f}×")

"""Importing Debian's word lists, each in a fresh process with an empty cache."""

import sys
import tempfile
from pathlib import Path

from benchmarks.measure import duration, header, output_of, row

LISTS = {
    "wspanish": Path("/usr/share/dict/spanish"),
    "wngerman": Path("/usr/share/dict/ngerman"),
    "wpolish": Path("/usr/share/dict/polish"),
}

IMPORT = """
import os, resource, sys, time, warnings
os.environ["WORDHALL_HOME"] = sys.argv[2]
import wordhall.words.lists.reader
from wordhall.words.built_in import built_in_words
from wordhall.words.lists.loading import load_words
def peak():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
warnings.simplefilter("ignore")
built_in_words()
before, start = peak(), time.process_time()
words = load_words(sys.argv[1])
print(words.tiles.language, len(words), time.process_time() - start, before, peak())
"""


def run(word_file: Path | None) -> None:
    lists = {word_file.name: word_file} if word_file else LISTS
    header("List", "Tiles", "Words", "CPU time", "Per word", "Peak memory", "Added per word")
    for name, path in lists.items():
        if not path.exists():
            print(f"Skipped {name}: {path} is missing.")
            continue
        with tempfile.TemporaryDirectory() as home:
            # A first process builds the built-in list, which an installed site already has.
            output_of([sys.executable, "-c", IMPORT.partition("before,")[0], path, home])
            tiles, *figures = output_of([sys.executable, "-c", IMPORT, path, home]).split()
        size, seconds, before, peak = map(float, figures)
        times = duration(seconds), duration(seconds / size)
        memory = f"{peak / 2**20:,.0f} MB", f"{(peak - before) / size:.0f} bytes"
        row(f"`{name}`", tiles, f"{size:,.0f}", *times, *memory)

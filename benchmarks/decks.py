"""Importing Anki packages with sounds, and editing and dealing from a small deck and a large."""

import hashlib
import statistics
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.measure import duration, header, output_of, row, timed
from wordhall.library.sources import word_store_of
from wordhall.site.accounts.actions import sign_up
from wordhall.site.play.actions.seating import start_game
from wordhall.site.vocabulary.decks.actions.items import DeckChange, edit_deck
from wordhall.site.vocabulary.decks.actions.whole import import_deck
from wordhall.site.vocabulary.decks.views import deck_page
from wordhall.site.vocabulary.uploads import UploadedFile
from wordhall.web.features import open_site
from wordhall.words.decks.anki.writer import deck_package
from wordhall.words.decks.deck import Deck, Item, Phrase
from wordhall.words.decks.reader import DeckChoices

PACKAGES = ((500, 20_000), (5_000, 20_000), (50_000, 2_000))
SIZES = (50, 50_000)

IMPORT = """
import re, sys, time
from wordhall.cli import main
sys.argv[1:] = ["decks", "import", sys.argv[1], "--name", "big", "--database", sys.argv[2]]
start = time.perf_counter()
try:
    main()
finally:
    peak = re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
    print(time.perf_counter() - start, peak)
"""


def word(number: int) -> str:
    return "".join(chr(97 + byte % 26) for byte in hashlib.sha1(b"%d" % number).digest()[:9])


def deck_file(folder: str, size: int) -> UploadedFile:
    path = Path(folder, f"{size}.csv")
    path.write_text("".join(f"{word(n)},{word(-n - 1)}\n" for n in range(size)))
    return UploadedFile(path, path.name)


def imports(folder: str) -> None:
    header("Notes", "Package", "Import", "For each note", "Peak memory")
    for notes, size in PACKAGES:
        items = tuple(
            Item(Phrase(word(n), "es", sound=f"{n}.mp3"), Phrase(word(-n - 1), "en"), id=word(n))
            for n in range(notes)
        )
        with (path := Path(folder, f"{notes}.apkg")).open("wb") as file:

            def sound(name: str, size: int = size) -> bytes:
                return b"ID3" + Random(name).randbytes(size)

            file.writelines(deck_package(Deck("Big", items), sound, {}, 1.7e9))
        printed = output_of([sys.executable, "-c", IMPORT, path, f"{path}.db"])
        seconds, peak = map(float, printed.split()[-2:])
        times = duration(seconds), duration(seconds / notes)
        row(f"{notes:,}", f"{path.stat().st_size / 1e6:.0f} MB", *times, f"{peak / 1024:.0f} MB")


def edits_and_deals(folder: str) -> None:
    with closing(open_site(f"{folder}/site.db", word_store_of(None, None))) as site:
        player = site.run(sign_up, None, "Ann", "a long password")[0]
        names = [
            site.run(import_deck, player, deck_file(folder, n), DeckChoices(), None).name
            for n in SIZES
        ]
        times: dict[tuple[str, str], list[float]] = {}
        for revision in range(40):
            for name in names:
                last = site.run(deck_page, player, name, start=49).rows[0]
                edit = DeckChange(
                    revision=revision,
                    change=[{"id": last.id, "cue": last.cue, "response": word(revision)}],
                )
                edited = timed(site.run, edit_deck, player, name, edit)[0]
                dealt = timed(site.run, start_game, player, "memory", {"deck": name})[0]
                times.setdefault(("Edit one item", name), []).append(edited)
                times.setdefault(("Deal a board", name), []).append(dealt)
    header("", *(f"{size:,} items" for size in SIZES), "Ratio")
    for work in ("Edit one item", "Deal a board"):
        small, large = (statistics.median(times[work, name]) for name in names)
        row(work, duration(small), duration(large), f"{large / small:.2f}×")


def run(word_file: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        imports(folder)
        print()
        edits_and_deals(folder)

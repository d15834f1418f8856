"""What a look-up and a page cost, what dictionaries take of memory, and importing a large one."""

import json
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil

from benchmarks.decks import deck_file, word
from benchmarks.inflections import SEED, has_sentences, inflected_words, tatoeba
from benchmarks.measure import BIN, duration, header, output_of, row, timed
from benchmarks.sites import resident, serving
from tests.server import FINISH, Guest, Server
from tests.support import ROOT
from tests.words.dictionaries.samples import term, yomitan, zipped
from tests.words.texts.samples import epub

ROUNDS, BOOK_SENTENCES, DICTIONARY_SIZES = 300, (5_000, 50_000), (30_000, 300_000)

# A site that has all but this feature, of which only the tables are imported.
WITHOUT_READING = """
import sys, types
from wordhall.site.common import Feature
stand_in = sys.modules["wordhall.site.reading.feature"] = types.ModuleType("feature")
stand_in.READING = Feature()
"""
IDLE = """
import sys, psutil
from wordhall.library.sources import word_store_of
from wordhall.web.app import create_app
from wordhall.web.features import open_site
from wordhall.web.settings import Settings
app = create_app(open_site(sys.argv[1], word_store_of(None, None)), Settings())
print(psutil.Process().memory_info().rss / 1e6)
"""


def sent(guest: Guest, method: str, path: str, body: object = None, **options: object) -> dict:
    answer = guest.call(method, path, body, **options)
    answer.raise_for_status()
    return answer.json()


def look_ups(server: Server, folder: str) -> None:
    """They take turns with answers. Each Japanese word is from another sentence."""
    guest, times = Guest(server.client()), defaultdict(list)
    deck = sent(guest, "POST", "/decks", content=deck_file(folder, 1000).path.read_bytes())["name"]
    sent(guest, "PATCH", "/me/study", {"new_per_day": 1000})
    sent(guest, "POST", "/dictionaries", content=dictionary_of(30_000))
    meanings = {word(n): word(-n - 1) for n in range(1000)}
    english = Random(SEED).sample((ROOT / "README.md").read_text().split(), ROUNDS)
    for number, inflected in enumerate(inflected_words(SEED + 1, ROUNDS)):
        card = sent(guest, "GET", f"/study/{deck}/next")["card"]
        given = {"card": card["id"], "text": meanings[card["prompt"]]}
        times["A study answer"].append(
            timed(sent, guest, "POST", f"/study/{deck}/answers", given)[0]
        )
        for name, language, text in (
            ("A Japanese word, with the rest of its sentence", "ja", inflected.rest),
            ("An English word", "en", english[number]),
            ("A word in a brought dictionary", "es", word(97 * number)),
        ):
            start = time.perf_counter()
            sent(guest, "GET", "/dictionary", params={"language": language, "text": text})
            times[name].append(time.perf_counter() - start)
    header("Over HTTP", "Median", "Beside an answer")
    answer = statistics.median(times["A study answer"])
    for name, each in times.items():
        row(name, duration(median := statistics.median(each)), f"{median / answer:.2f}×")


def pages(server: Server) -> None:
    """Each page is opened once, and the two books take turns."""
    guest, chance, books = Guest(server.client()), Random(SEED), []
    for size in BOOK_SENTENCES:
        book = epub("".join(f"<p>{it}</p>" for it in chance.sample(tatoeba(), size)))
        seconds, made = timed(lambda file: sent(guest, "POST", "/texts", content=file), book)
        books.append((made, seconds, chance.sample(range(1, made["pages"] + 1), 100), []))
    for turn in range(100):
        for made, _, numbers, times in books:
            times.append(timed(sent, guest, "GET", f"/texts/{made['id']}?page={numbers[turn]}")[0])
    header("Pages in the book", "Import", "A page", "Ratio", "Its commonest words")
    for made, seconds, _, times in books:
        median, first = statistics.median(times), statistics.median(books[0][3])
        counting = timed(sent, guest, "GET", f"/texts/{made['id']}/words")[0]
        cells = duration(seconds), duration(median), f"{median / first:.2f}×", duration(counting)
        row(f"{made['pages']:,}", *cells)


def dictionary_of(size: int) -> bytes:
    """In one bank, so that its memory is bounded only if the reader streams."""

    def senses(number: int) -> dict:
        glosses = [{"tag": "li", "content": f"{word(-number - at)} " * 6} for at in range(3)]
        return {"type": "structured-content", "content": {"tag": "ol", "content": glosses}}

    terms = [term(word(n), senses(n), reading=word(n + size)) for n in range(size)]
    return yomitan(terms, sourceLanguage="es")


def imports(server: Server) -> None:
    header("Entries", "File", "Import", "Reports of progress", "Worker's peak", "Server's growth")
    for size in DICTIONARY_SIZES:
        guest, file, before = Guest(server.client()), dictionary_of(size), resident(server)
        headers, peak, lines = guest.headers | {"Accept": "application/x-ndjson"}, 0, []
        start, asked = time.perf_counter(), {"content": file, "headers": headers, "timeout": None}
        with guest.client.stream("POST", "/api/v1/dictionaries", **asked) as answer:
            for line in answer.iter_lines():
                lines.append(json.loads(line))
                peak = max(peak, largest_worker(server))
        assert lines[-1]["result"]["size"] == size
        taken, grown = duration(time.perf_counter() - start), resident(server) - before
        sizes = f"{peak:.0f} MB", f"{grown:.0f} MB"
        row(f"{size:,}", f"{len(file) / 1e6:.1f} MB", taken, len(lines) - 1, *sizes)


def largest_worker(server: Server) -> float:
    """The most memory that any of its workers has held so far, in megabytes."""
    peaks = [0.0]
    for child in psutil.Process(server.process.pid).children():
        with suppress(OSError, IndexError):  # it has just ended
            status = Path(f"/proc/{child.pid}/status").read_text()
            peaks.append(int(status.split("VmHWM:")[1].split()[0]) / 1000)
    return max(peaks)


def refusals(server: Server) -> None:
    guest, spaces = Guest(server.client()), " " * (1025 << 20)
    index = {"index.json": json.dumps({"title": "Large", "format": 3})}
    header("Refused", "After")
    for path, file in (
        ("/dictionaries", dictionary_of(30_000)[:-100]),
        ("/dictionaries", zipped(index | {"term_bank_1.json": spaces})),
        ("/texts", epub(spaces[: 51 << 20])),
    ):
        seconds, answer = timed(lambda *it: guest.call("POST", it[0], content=it[1]), path, file)
        row(answer.json()["detail"], duration(seconds))


def footprint(folder: str) -> None:
    header("Footprint", "Measured")
    scripts = WITHOUT_READING + IDLE, IDLE
    commands = [[sys.executable, "-c", each, f"{folder}/idle.db"] for each in scripts]
    _, without, having = (float(output_of(each)) for each in (commands[1], *commands))
    row("An opened site, without and with this feature", f"{without:.0f} MB, {having:.0f} MB")
    with serving(f"{folder}/idle.db") as server:
        guest = Guest(server.client())
        guest.play(guest.start(), FINISH)
        idle = resident(server)
        sent(guest, "GET", "/dictionary?language=ja&text=食べました")
        row(
            "A server before and after its first look-up",
            f"{idle:.0f} MB, {resident(server):.0f} MB",
        )
    output_of([BIN / "uv", "build", "--wheel", "--out-dir", folder, ROOT])
    row("The wheel", f"{next(Path(folder).glob('*.whl')).stat().st_size / 1e6:.1f} MB")


def run(word_file: Path | None) -> None:
    if not has_sentences():
        return
    with tempfile.TemporaryDirectory() as folder:
        with serving(f"{folder}/site.db") as server:
            look_ups(server, folder)
            for measure in (pages, imports, refusals):
                print()
                measure(server)
        print()
        footprint(folder)

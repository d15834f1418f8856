"""One small deck, saved in every format."""

import io
import json
import sqlite3
import struct
import wave
import zipfile
import zlib
from contextlib import closing
from random import Random

import zstandard

from tests.support import goal_json
from tests.words.files.sheets import WORKBOOKS
from wordhall.words.decks.reader import DeckChoices, read_deck
from wordhall.words.decks.writer import deck_goal

SPANISH = [
    ("el niño", "the boy"),
    ("la canción", "the song, the tune"),
    ("el corazón", "the heart"),
    ("mañana", "tomorrow morning"),
]
JAPANESE = [("会う", "to meet"), ("青い", "blue"), ("ねこ", "cat"), ("表", "table, chart")]
ANKI_KINDS = ["anki2", "anki21", "anki21b"]


def read(content, keep=None, **choices):
    data = content.encode() if isinstance(content, str) else content
    return read_deck(io.BytesIO(data), "untitled", DeckChoices(**choices), keep)


def pairs(reading):
    return [(item.cue.text, item.response.text) for item in reading.deck.items]


def delimited(rows, mark=","):
    quoted = ([f'"{cell}"' if mark in cell or "\n" in cell else cell for cell in r] for r in rows)
    return "".join(mark.join(row) + "\n" for row in quoted)


def anki_text(rows):
    notes = [
        (f"g{n}", "Basic", f"<b>{cue}</b>", reply, "tag") for n, (cue, reply) in enumerate(rows)
    ]
    head = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#tags column:5\n"
    return head + delimited(notes, "\t")


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return file.getvalue()


def collection(rows, newest=False, then=""):
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("PRAGMA page_size = 512")
        database.create_collation("unicase", lambda a, b: (a > b) - (a < b))
        database.execute("CREATE TABLE notes (id integer PRIMARY KEY, mid, flds, guid, tags)")
        database.executemany(
            "INSERT INTO notes VALUES (NULL, 7, ?, '', '')", (["\x1f".join(r)] for r in rows)
        )
        database.execute(
            "CREATE TABLE cards AS SELECT id nid, 2 did, 0 odid, 0 type, id due, 0 ord FROM notes"
        )
        if newest:
            database.executescript("""
                CREATE TABLE fields (ntid, ord, name COLLATE unicase, PRIMARY KEY (ntid, ord))
                    WITHOUT ROWID;
                CREATE TABLE decks (id integer PRIMARY KEY, name COLLATE unicase UNIQUE);
                INSERT INTO fields VALUES (7, 0, 'Front'), (7, 1, 'Back');
                INSERT INTO decks VALUES (1, 'Default'), (2, 'Mine' || char(31) || 'Week 1');
            """)
        else:
            models = {"7": {"flds": [{"name": "Front"}, {"name": "Back"}], "tmpls": []}}
            decks = {"1": {"name": "Default"}, "2": {"name": "Mine::Week 1"}}
            database.execute("CREATE TABLE col (models, decks)")
            database.execute("INSERT INTO col VALUES (?, ?)", [*map(json.dumps, (models, decks))])
        database.executescript(then)
        return database.serialize()


def package(rows, kind):
    content = collection(rows, newest=kind == "anki21b")
    if kind == "anki21b":
        content = zstandard.ZstdCompressor(write_content_size=False).compress(content)
    decoy = collection([("Please update Anki", "")])
    return zipped({"collection.anki2": decoy, f"collection.{kind}": content})


TEXT_FORMATS = {
    "json": lambda rows: json.dumps(json.loads(goal_json(*rows)), indent=1, ensure_ascii=False),
    "csv": delimited,
    "semicolons": lambda rows: delimited(rows, ";"),
    "tsv": lambda rows: delimited(rows, "\t"),
    "dashes": lambda rows: delimited(rows, " - "),
    "anki-text": anki_text,
}
FORMATS = {
    **{name: lambda rows, save=save: save(rows).encode() for name, save in TEXT_FORMATS.items()},
    **WORKBOOKS,
    **{kind: lambda rows, kind=kind: package(rows, kind) for kind in ANKI_KINDS},
}


def goal_of(reading, media=None):
    return "".join(deck_goal(reading.deck, reading.original, (media or {}).get))


def png(seed=0):
    """A real picture of one pixel."""

    def chunk(kind, data):
        return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    size, pixel = struct.pack(">IIBBBBB", 1, 1, 8, 2, 0, 0, 0), b"\0" + seed.to_bytes(3)
    parts = chunk(b"IHDR", size), chunk(b"IDAT", zlib.compress(pixel)), chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(parts)


def wav(seed=0, frames=800):
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(Random(seed).randbytes(frames))
    return file.getvalue()

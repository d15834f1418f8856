"""Build Wordhall's English word list from Debian's scowl package.

The corrections to SCOWL are the text files in word_list/, beside this script.
docs/word-list.md describes the result.
"""

import argparse
import gzip
import io
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parent
CURATED = SCRIPTS / "word_list"
OUTPUT = SCRIPTS.parent / "src" / "wordhall" / "words" / "data"
# The site reads these too, to keep their words out of word searches.
SHIPPED = dict.fromkeys(("slurs.txt", "vulgar.txt"), OUTPUT / "rude")
SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")

SPELLINGS = (
    "english",
    "american",
    "british",
    "british_z",
    "variant_1",
    "variant_2",
    "variant_3",
    "british_variant_1",
    "british_variant_2",
)
# A word's commonness, by the smallest SCOWL size that holds it.
LEVEL_OF_SIZE = {10: 1, 20: 1, 35: 2, 40: 3, 50: 3, 55: 4, 60: 4, 70: 4, 80: 5}
VULGAR = 6
PLAYABLE = re.compile(r"[a-z]{2,}|a|i")
RATED_LINE = re.compile(r"([1-6]):(.+)")


class BuildError(Exception):
    """An input is missing or wrong."""


def fold_accents(word: str) -> str:
    """Turn "café" into "cafe"."""
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def read_scowl(folder: Path) -> dict[str, int]:
    """Return each playable word of SCOWL with its commonness."""
    levels: dict[str, int] = {}
    for size, level in sorted(LEVEL_OF_SIZE.items()):
        for spelling in SPELLINGS:
            path = folder / f"{spelling}-words.{size}"
            if not path.is_file():
                raise BuildError(f"{path} is missing: install Debian's scowl, or pass --scowl DIR")
            for word in map(fold_accents, path.read_text(encoding="utf-8").splitlines()):
                if PLAYABLE.fullmatch(word):
                    levels.setdefault(word, level)
    return levels


def curated_lines(name: str) -> Iterator[str]:
    """Yield the lines of a curated file, without comments and blanks."""
    for line in (SHIPPED.get(name, CURATED) / name).read_text(encoding="utf-8").splitlines():
        if text := line.partition("#")[0].strip():
            yield text


def curated_words(name: str) -> list[str]:
    """Return the words of a curated file."""
    return [word for line in curated_lines(name) for word in line.split()]


def rated_words(name: str) -> Iterator[tuple[str, int]]:
    """Yield each word and its level from a curated file of "LEVEL: word word ..." lines."""
    for line in curated_lines(name):
        match = RATED_LINE.fullmatch(line)
        if match is None:
            raise BuildError(f"{name}: {line!r} is not a level from 1 to 6, a colon and words")
        for word in match[2].split():
            yield word, int(match[1])


def curate(scowl: dict[str, int]) -> dict[str, int]:
    """Apply the curated files. Every entry must change the list, and no word has two entries."""
    levels = dict(scowl)
    listed_in: dict[str, str] = {}

    def check(name: str, word: str, *, new: bool = False) -> None:
        if not PLAYABLE.fullmatch(word):
            raise BuildError(f"{name}: {word!r} is not a word of the letters a-z")
        if word in listed_in:
            raise BuildError(f"{name}: {word!r} is already listed in {listed_in[word]}")
        if new == (word in scowl):
            raise BuildError(f"{name}: {word!r} is {'already' if new else 'not'} in SCOWL")
        listed_in[word] = name

    for name in ("junk.txt", "slurs.txt"):
        for word in curated_words(name):
            check(name, word)
            del levels[word]
    for word in curated_words("vulgar.txt"):
        check("vulgar.txt", word)
        levels[word] = VULGAR
    for word, level in rated_words("commonness.txt"):
        check("commonness.txt", word)
        if scowl[word] == level:
            raise BuildError(f"commonness.txt: {word!r} already has level {level} in SCOWL")
        levels[word] = level
    for word, level in rated_words("additions.txt"):
        check("additions.txt", word, new=True)
        levels[word] = level
    return levels


def pack(levels: dict[str, int]) -> bytes:
    """Return the gzipped table, with no time or file name in its header."""
    table = "".join(f"{word}\t{level}\n" for word, level in sorted(levels.items()))
    packed = io.BytesIO()
    # On Python 3.11 and 3.12, gzip.compress would also record the operating system.
    with gzip.GzipFile(fileobj=packed, mode="wb", mtime=0) as file:
        file.write(table.encode())
    return packed.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for option, default, metavar, purpose in (
        ("--scowl", SCOWL, "DIR", "SCOWL's word files"),
        ("--notice", NOTICE, "FILE", "SCOWL's copyright notice"),
        ("--output", OUTPUT, "DIR", "where to write the list and the notice"),
    ):
        text = f"{purpose} (default: %(default)s)"
        parser.add_argument(option, type=Path, default=default, metavar=metavar, help=text)
    args = parser.parse_args()

    try:
        levels = curate(read_scowl(args.scowl))
        notice = args.notice.read_bytes()
        args.output.mkdir(parents=True, exist_ok=True)
        (args.output / "english.tsv.gz").write_bytes(pack(levels))
        (args.output / "SCOWL-NOTICE.txt").write_bytes(notice)
    except (BuildError, OSError, UnicodeDecodeError) as error:
        sys.exit(f"error: {error}")

    print(f"Wrote {len(levels):,} words to {args.output}")
    for level, count in sorted(Counter(levels.values()).items()):
        print(f"  level {level}: {count:7,}")


if __name__ == "__main__":
    main()

"""Build the shipped dictionaries: `python -m scripts.build_dictionaries`.

It needs Debian's `edict` and `dict-freedict-eng-jpn`, and the group `bench`, whose `wordfreq`
says which Japanese words are likeliest.
"""

import argparse
from collections.abc import Iterable
from pathlib import Path

from wordfreq import get_frequency_dict

from scripts.dictionaries.edict import read_edict
from scripts.dictionaries.freedict import read_freedict
from wordhall.words.headwords import Entry, blocks_of, line_of, write_blocks

DATA = Path(__file__).resolve().parent.parent / "src" / "wordhall" / "words" / "data"


def write(entries: Iterable[tuple[str, Entry]], path: Path) -> None:
    ordered = sorted(entries, key=lambda it: (it[0], it[1].rarity))
    write_blocks(blocks_of(line_of(*each) for each in ordered), path)
    print(f"Wrote {len(ordered):,} entries to {path}: {path.stat().st_size / 1e6:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=DATA, metavar="DIR", help="where to write")
    folder = parser.parse_args().output
    japanese = [*read_edict(get_frequency_dict("ja"))]
    write(japanese, folder / "japanese-english.zip")
    write(read_freedict(japanese), folder / "english-japanese.zip")


if __name__ == "__main__":
    main()

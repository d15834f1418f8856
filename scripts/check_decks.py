"""Check the built-in Japanese-English decks against Debian's edict package.

Each word and its reading must be an EDICT entry with the deck's meaning among its glosses.
The word's romaji must match its kana, and a sentence must mark the word in both languages.
What the sentences say, and how they are read, is not checked.
"""

import argparse
import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

DECKS = Path(__file__).resolve().parent.parent / "src" / "wordhall" / "words" / "data" / "decks"
EDICT = Path("/usr/share/edict/edict")

ENTRY = re.compile(r"(\S+) (?:\[(\S+)\] )?/(.*)/")
NOTE = re.compile(r"\([^()]*\)")
MARKED = re.compile(r"<b>[^<>]+</b>")

HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
SYLLABLES = """
    あa いi うu えe おo かka きki くku けke こko がga ぎgi ぐgu げge ごgo
    さsa しshi すsu せse そso ざza じji ずzu ぜze ぞzo たta ちchi つtsu てte とto
    だda ぢji づzu でde どdo なna にni ぬnu ねne のno はha ひhi ふfu へhe ほho
    ばba びbi ぶbu べbe ぼbo ぱpa ぴpi ぷpu ぺpe ぽpo まma みmi むmu めme もmo
    やya ゆyu よyo らra りri るru れre ろro わwa をo
"""
LATIN = {ord(syllable[0]): syllable[1:] for syllable in SYLLABLES.split()}
# The kana whose spelling depends on a neighbour, applied in order once the rest are Latin.
JOINS = (
    ("iゃ", "ya"),
    ("iゅ", "yu"),
    ("iょ", "yo"),
    ("(sh|ch|j)y", r"\1"),
    ("[eiu]ぁ", "a"),
    ("[eiu]ぃ", "i"),
    ("[eiu]ぇ", "e"),
    ("[eiu]ぉ", "o"),
    ("っch", "tch"),
    ("っ([a-z])", r"\1\1"),
    ("([aeiou])ー", r"\1\1"),
    ("ん(?=[aeiouy])", "n'"),
    ("ん", "n"),
)

Glosses = dict[tuple[str, str], set[str]]


def romanize(kana: str) -> str:
    """Hepburn, with long vowels spelled as the kana are: gakkou, koohii, kin'youbi."""
    text = kana.translate(HIRAGANA).translate(LATIN)
    for pattern, replacement in JOINS:
        text = re.sub(pattern, replacement, text)
    return text


def without_notes(gloss: str) -> str:
    """Drop EDICT's tags and asides, which are in parentheses and may nest."""
    while NOTE.search(gloss):
        gloss = NOTE.sub("", gloss)
    return " ".join(gloss.split())


def read_edict(path: Path) -> Glosses:
    """Map each word and reading to its glosses.

    EDICT files most words that are usually written in kana under their kanji, tagged (uk).
    Those are also entered under the reading alone, in hiragana.
    """
    entries: Glosses = defaultdict(set)
    for line in path.read_text(encoding="euc-jp").splitlines():
        if match := ENTRY.fullmatch(line):
            word, reading, senses = match.groups()
            reading = (reading or word).translate(HIRAGANA)
            entries[word.translate(HIRAGANA), reading].update(senses.split("/"))
            if "(uk)" in senses:
                entries[reading, reading].update(senses.split("/"))
    return dict(entries)


def failures(goal_item: dict[str, Any], edict: Glosses) -> Iterator[str]:
    cue, meaning = goal_item["item"]["cue"], goal_item["item"]["response"]["text"]
    word, spellings = cue["text"], cue["transliterations"]
    kana, romaji = spellings["Hrkt"], spellings["Latn"]
    reading = kana.translate(HIRAGANA)

    glosses = edict.get((word.translate(HIRAGANA), reading))
    if glosses is None:
        yield f"{word}: EDICT has no such word read {kana}"
    elif not meaning or meaning not in map(without_notes, glosses):
        yield f"{word}: {meaning!r} is not among EDICT's glosses"
    if spellings["Hira"] != reading:
        yield f"{word}: the hiragana of {kana} is {reading}, not {spellings['Hira']}"
    if romaji != romanize(kana):
        yield f"{word}: the romaji of {kana} is {romanize(kana)!r}, not {romaji!r}"
    if not any(
        MARKED.search(sentence["cue"]["text"]) and MARKED.search(sentence["response"]["text"])
        for sentence in goal_item["sentences"]
    ):
        yield f"{word}: no sentence marks the word with <b> in both languages"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=DECKS, help="a folder of decks")
    parser.add_argument("--edict", type=Path, default=EDICT, metavar="FILE", help="in EUC-JP")
    args = parser.parse_args()
    # The course is made from EDICT.
    decks = sorted(path for path in args.folder.glob("*.json") if path.stem != "japanese")
    if not decks:
        sys.exit(f"No decks in {args.folder}.")
    if not args.edict.is_file():
        sys.exit(f"No EDICT at {args.edict}: install Debian's edict, or pass --edict FILE.")
    try:
        edict = read_edict(args.edict)
    except (OSError, UnicodeDecodeError) as error:
        sys.exit(f"Cannot read {args.edict} as EUC-JP: {error}")

    words = 0
    found: list[str] = []
    for deck in decks:
        try:
            for goal_item in json.loads(deck.read_text(encoding="utf-8"))["goal_items"]:
                words += 1
                found.extend(f"{deck.name}: {failure}" for failure in failures(goal_item, edict))
        except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
            found.append(f"{deck.name}: not shaped like a built-in deck: {error!r}")
    print(*found, f"Decks: {len(decks)}, words: {words}, failures: {len(found)}", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())

"""Build the Japanese course: `python scripts/build_course.py`.

It needs Debian's `edict`, which has the words and marks the common ones, and `wordfreq` from PyPI,
which puts them in order. The first words are those of `course/first_words.txt`, and the next those
of the built-in decks.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordfreq import get_frequency_dict

HERE = Path(__file__).resolve().parent
DECKS = HERE.parent / "src" / "wordhall" / "words" / "data" / "decks"
COURSE = DECKS / "japanese.json"
EDICT = Path("/usr/share/edict/edict")

SIZE, LEVEL_SIZE, LONGEST_MEANING = 1200, 100, 24
CREDIT = (
    "From EDICT, © the Electronic Dictionary Research and Development Group "
    "(https://www.edrdg.org/edrdg/licence.html), in the order of wordfreq by Robyn Speer. "
    "CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/)."
)

ENTRY = re.compile(r"(\S+) (?:\[(\S+)\] )?/\(([^()]*)\) (.*)/")
NOTE = re.compile(r"\((?:[^()]|\([^()]*\))*\)|\{[^{}]*\}")
KINDS = {"v1": "Verb", "v5": "Verb", "vk": "Verb", "vs-": "Verb", "adj-": "Adjective"}
KINDS |= {"adv": "Adverb", "n": "Noun"}
# Words that are only parts of others, or no fit for a beginner.
UNFIT = re.compile(r"\b(?:pref|suf|ctr|aux|prt|abbr|vulg|sl|derog|col|arch|sens|hum|hon|uk)\b")


class Entry(NamedTuple):
    word: str
    reading: str
    tags: str
    senses: str

    @property
    def kind(self) -> str | None:
        return next((kind for tag, kind in KINDS.items() if self.tags.startswith(tag)), None)

    def meanings(self, first_sense: bool = False) -> list[str]:
        senses = self.senses.partition("(2)")[0] if first_sense else self.senses
        return [*filter(None, (" ".join(it.split()) for it in NOTE.sub("", senses).split("/")))]


class Word(NamedTuple):
    text: str
    reading: str
    meaning: str
    kind: str | None


def read_edict() -> dict[str, list[Entry]]:
    entries = defaultdict(list)
    for line in EDICT.read_text("euc_jp").splitlines():
        if found := ENTRY.fullmatch(line):
            entries[found[1]].append(Entry(found[1], found[2] or found[1], found[3], found[4]))
    return entries


def first_words(edict: dict[str, list[Entry]]) -> Iterator[Word]:
    for line in (HERE / "course" / "first_words.txt").read_text().splitlines():
        if not line.startswith("#"):
            spellings, reading, meaning = line.split(" ", 2)
            listed, shown = spellings.split("=")[0], spellings.split("=")[-1]
            entries = [it for it in edict[listed] + edict[shown] if it.reading == reading]
            known = " ".join(it for entry in entries for it in entry.meanings()).lower()
            if unknown := [it for it in meaning.split("; ") if it.lower() not in known]:
                raise SystemExit(f"EDICT does not give {unknown[0]!r} for {listed}.")
            yield Word(shown, reading, meaning, entries[0].kind)


def words_of_decks() -> Iterator[Word]:
    """Taking turns, so that no level is all animals."""
    decks = [json.loads(it.read_bytes()) for it in sorted(DECKS.glob("*.json")) if it != COURSE]
    for entries in zip(*(deck["goal_items"] for deck in decks), strict=True):
        for cue, response in ((it["item"]["cue"], it["item"]["response"]) for it in entries):
            reading = cue["transliterations"]["Hrkt"]
            yield Word(cue["text"], reading, response["text"], cue["part_of_speech"])


def frequent_words(edict: dict[str, list[Entry]]) -> Iterator[Word]:
    """Only those with one common reading, since a count does not say which was meant."""
    counts = Counter(get_frequency_dict("ja"))
    for text, _ in counts.most_common():
        common = [it for it in edict.get(text, ()) if it.senses.endswith("(P)")]
        if len(common) != 1 or len(text) < 2 or not re.search("[一-鿿ァ-ヶ]", text):
            continue
        entry = common[0]
        short = [it for it in entry.meanings(first_sense=True) if len(it) <= LONGEST_MEANING]
        is_unfit = UNFIT.search(entry.tags + " " + entry.senses.partition("/")[0])
        if entry.kind and short and not is_unfit:
            yield Word(text, entry.reading, "; ".join(short[:2]), entry.kind)


def entry_of(place: int, word: Word) -> str:
    cue = {
        "text": word.text,
        "part_of_speech": word.kind,
        "transliterations": {"Hrkt": word.reading},
    }
    level = f"Level {place // LEVEL_SIZE + 1:02}"
    item = {"id": word.text, "cue": cue, "response": {"text": word.meaning}, "subdeck": level}
    return json.dumps({"item": item}, ensure_ascii=False)


def main() -> None:
    edict = read_edict()
    words: dict[str, Word] = {}
    for source in (first_words(edict), words_of_decks(), frequent_words(edict)):
        for word in source:
            if len(words) < SIZE and not any(word[1:3] == it[1:3] for it in words.values()):
                words.setdefault(word.text, word)
    goal = {"title": "Japanese: the course", "description": CREDIT}
    top = json.dumps(goal | {"cue_language": "ja", "response_language": "en"}, ensure_ascii=False)
    entries = ",\n".join(entry_of(*each) for each in enumerate(words.values()))
    COURSE.write_text(f'{top[:-1]}, "goal_items": [\n{entries}\n]}}\n')


if __name__ == "__main__":
    main()

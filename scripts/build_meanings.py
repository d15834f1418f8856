"""Build Wordhall's short English definitions from Debian's wordnet-base package.

docs/word-list.md describes the result, and wordhall/words/meanings.py reads it.
"""

import argparse
import gzip
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from wordhall.words.headwords import Entry, blocks_of, line_of, write_blocks

DATA = Path(__file__).resolve().parent.parent / "src" / "wordhall" / "words" / "data"
WORDNET = Path("/usr/share/wordnet")

# WordNet's name for each part of speech, by its digit in a sense key. 5 is a kind of adjective.
PART_OF_DIGIT = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
MOST_SENSES = 2
MOST_ENTRIES = 3
LAST_COMMON_LEVEL = 3
WORD = re.compile(r"[a-z]{2,}")
PHRASE = re.compile(r"[a-z]+(?:_[a-z]+){1,2}")
EXAMPLES = re.compile(r'(?:[;:,]\s*(?:e\.g\.,? ?|as in )?|\s\s|(?<=\)) ?)".*')
# The usage domains "disparagement", "ethnic slur" and "obscenity".
RUDE_USAGE = re.compile(r";u (?:06717170|06718862|07124340) n ")
# Many rude senses are marked only in their wording.
RUDE_WORDING = re.compile(
    r"(?:offensive|vulgar|obscene|derogatory|disparaging|pejorative) (?:term|slang|name|word)"
    r"|ethnic slur|person of \w+ descent|sexual intercourse|slang for"
)
# These look like regular forms of "hi", "wa" and the like.
NOT_FORMS = {"his", "its", "has", "was", "hers", "ours"}


@dataclass(frozen=True)
class Sense:
    headword: str
    definition: str
    is_rude: bool

    @property
    def drawback(self) -> int:
        """Only the senses with the least drawback are kept: plain, capitalised, then rude."""
        return 2 if self.is_rude else int(not self.headword.islower())


Lemma = tuple[str, str]
"""A word in its base form, and its part of speech."""


def records(path: Path) -> Iterator[str]:
    """The lines of a WordNet file, without the indented licence at its head."""
    return (line for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))


def read_senses(folder: Path) -> dict[Lemma, list[Sense]]:
    """Each word's senses, the commonest first."""
    senses = {}
    for part in PARTS:
        synsets = {line[:8]: line for line in records(folder / f"data.{part}")}
        for word, _, count, *rest in map(str.split, records(folder / f"index.{part}")):
            if WORD.fullmatch(word) or (part == "verb" and PHRASE.fullmatch(word)):
                read = (read_sense(word, synsets[offset]) for offset in rest[-int(count) :])
                if found := [sense for sense in read if sense]:
                    senses[word, part] = found
    return senses


def read_sense(word: str, synset: str) -> Sense | None:
    """None for a name or an abbreviation, which is never why a word may be played."""
    head, _, gloss = synset.partition(" | ")
    fields = head.split()
    members = [each.partition("(")[0] for each in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
    headword = max(each for each in members if each.lower() == word)  # lower case sorts last
    if headword != word and (not headword.istitle() or len(word) == 2 or " @i " in head):
        return None
    definition = EXAMPLES.sub("", gloss).strip(" ;:").replace("`", "'")
    return Sense(headword, definition, bool(RUDE_USAGE.search(head) or RUDE_WORDING.search(gloss)))


def read_uses(folder: Path) -> Counter[Lemma]:
    """How often each word occurs in the texts that WordNet's makers tagged."""
    uses: Counter[Lemma] = Counter()
    for key, _, count in map(str.split, records(folder / "cntlist.rev")):
        word, _, code = key.partition("%")
        uses[word, PART_OF_DIGIT[code[0]]] += int(count)
    return uses


def read_exceptions(folder: Path) -> dict[Lemma, set[str]]:
    """Each word's irregular forms."""
    forms = defaultdict(set)
    for part in PARTS:
        for form, *bases in map(str.split, records(folder / f"{part}.exc")):
            for base in bases:
                forms[base, part].add(form)
    return forms


def read_levels() -> dict[str, int]:
    """The built-in list: each word with its commonness."""
    rows = gzip.decompress((DATA / "english.tsv.gz").read_bytes()).decode().splitlines()
    return {word: int(level) for word, level in map(str.split, rows)}


def with_ending(word: str, ending: str) -> list[str]:
    """The regular ways to spell a word with an ending: WordNet's suffix rules, run forwards."""
    if re.search(r"[^aeiou]y$", word) and ending != "ing":
        return [word[:-1] + ("ies" if ending == "s" else "i" + ending)]
    if ending == "s":
        if word.endswith(("ch", "o")):
            return [word + "s", word + "es"]
        return [word + "es" if word.endswith(("s", "x", "z", "sh")) else word + "s"]
    if word.endswith("e"):
        return [word[:-1] + ending, word + ending] if ending == "ing" else [word[:-1] + ending]
    doubled = word + word[-1] + ending
    if re.fullmatch(r"(?:qu|[^aeiou])*[aeiou][^aeiouwxy]", word):
        return [doubled]  # "hopped", for "hoped" is another word's
    return [word + ending, doubled]


def regular_forms(lemma: Lemma, irregular: set[str], headwords: set[str]) -> Iterator[str]:
    word, part = lemma
    if part in ("noun", "verb"):
        yield from with_ending(word, "s")
    if part == "noun" and word.endswith("man"):
        yield word.removesuffix("man") + "men"
    if part == "verb":
        yield from with_ending(word, "ing")
        # "Seed" is not the past of "see", nor is "owner" more "own".
        yield from (
            each for each in with_ending(word, "ed") if not irregular or each not in headwords
        )
    if part == "adj":
        yield from {*with_ending(word, "er"), *with_ending(word, "est")} - headwords


def build_rows(folder: Path, listed: dict[str, int]) -> dict[str, list[str]]:
    """The rows of every headword, and of each inflected form that is irregular or `listed`."""
    senses, uses, exceptions = read_senses(folder), read_uses(folder), read_exceptions(folder)
    headwords = {word for word, _ in senses}
    lemmas_of: dict[str, set[Lemma]] = defaultdict(set)
    for lemma in senses:
        irregular = exceptions.get(lemma, set())
        regular = (each for each in regular_forms(lemma, irregular, headwords) if each in listed)
        for form in {lemma[0], *filter(WORD.fullmatch, irregular)} | ({*regular} - NOT_FORMS):
            lemmas_of[form].add(lemma)

    def drawback(lemma: Lemma) -> int:
        return min(sense.drawback for sense in senses[lemma])

    def row(word: str, lemma: Lemma) -> str:
        kept = [sense for sense in senses[lemma] if sense.drawback == drawback(lemma)]
        definitions = tuple(sense.definition for sense in kept[:MOST_SENSES])
        key, headword = (each.replace("_", " ") for each in (word, kept[0].headword))
        return line_of(key, Entry(headword, kind=PARTS[lemma[1]], senses=definitions))

    rows = {}
    for word, lemmas in sorted(lemmas_of.items()):
        least = min(map(drawback, lemmas))
        ranked = sorted(lemmas, key=lambda each: (-uses[each], each[0] != word, each))
        rows[word] = [row(word, each) for each in ranked if drawback(each) == least][:MOST_ENTRIES]
    return rows


def read_licence(folder: Path) -> str:
    """The numbered lines at the head of each of WordNet's files."""
    lines = (folder / "data.adv").read_text("utf-8").splitlines()
    return "".join(line.strip().partition(" ")[2] + "\n" for line in lines if line.startswith(" "))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=WORDNET, metavar="DIR", help="its files")
    parser.add_argument("--output", type=Path, default=DATA, metavar="DIR", help="where to write")
    args = parser.parse_args()
    if not (args.wordnet / "data.noun").is_file():
        sys.exit(f"error: {args.wordnet} has no WordNet: install wordnet-base, or pass --wordnet")

    levels = read_levels()
    rows = build_rows(args.wordnet, levels)
    args.output.mkdir(parents=True, exist_ok=True)
    write_blocks(blocks_of(chain(*rows.values())), args.output / "meanings.zip")
    (args.output / "WORDNET-LICENSE.txt").write_text(read_licence(args.wordnet), "utf-8")

    print(f"Wrote the meanings of {len(rows):,} words to {args.output}")
    common = [word for word, level in levels.items() if level <= LAST_COMMON_LEVEL]
    for name, words in (("common words", common), ("all words", [*levels])):
        known = sum(word in rows for word in words)
        print(f"  {name} of the list: {known:,} of {len(words):,} ({known / len(words):.1%})")


if __name__ == "__main__":
    main()

"""How often a look-up of an inflected Japanese word gives its dictionary form.

The sentences are Tatoeba's, and MeCab with UniDic says which words are inflected, and of what.
"""

import os
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.measure import header, row
from scripts.courses.jiten import read_tatoeba
from wordhall.words.dictionaries.built_in import shelf_for

WORDS, SEED = 200, 2027


class Inflected(NamedTuple):
    """`rest` is its sentence from the word on. UniDic has a form as spelled, and a standard one."""

    rest: str
    forms: set[str]


def tatoeba() -> list[str]:
    return [each["ja"] for each in read_tatoeba(Path(os.environ["BENCH_JITEN"])).values()]


def has_sentences() -> bool:
    if "BENCH_JITEN" not in os.environ:
        print("Skipped: set BENCH_JITEN, as docs/benchmarks.md says.")
    return "BENCH_JITEN" in os.environ


def inflected_words(seed: int, count: int) -> Iterator[Inflected]:
    """One verb or adjective of each sentence. An auxiliary is part of the word before it."""
    from fugashi import Tagger

    tagger, chance = Tagger(), Random(seed)
    chance.shuffle(sentences := tatoeba())
    for sentence in sentences:
        found, at, before = [], 0, None
        for word in tagger(sentence):
            at, facts = sentence.index(word.surface, at), word.feature
            is_auxiliary = facts.pos2 == "非自立可能" and before in ("動詞", "形容詞", "接続助詞")
            if (
                facts.pos1 in ("動詞", "形容詞")
                and word.surface != facts.orthBase
                and not is_auxiliary
            ):
                found.append(Inflected(sentence[at:], {facts.orthBase, facts.lemma.split("-")[0]}))
            at, before = at + len(word.surface), facts.pos2 if facts.pos1 == "助詞" else facts.pos1
        if found:
            yield chance.choice(found)
            if not (count := count - 1):
                return


def place_of(word: Inflected) -> int | None:
    """Among the entries, from 1."""
    entries = enumerate(shelf_for("ja").look_up(word.rest), 1)
    return next((place for place, it in entries if word.forms & {it.word, it.reading}), None)


def run(word_file: Path | None) -> None:
    if not has_sentences():
        return
    places = [(word.rest, place_of(word)) for word in inflected_words(SEED, WORDS)]
    header("Dictionary form", f"Of {len(places)} inflected words")
    for name, most in (("First", 1), ("Among the first three", 3)):
        count = sum(1 for _, place in places if place and place <= most)
        row(name, f"{count} ({count / len(places):.1%})")
    print("\nMissed:", " ".join(rest for rest, place in places if not place or place > 3))

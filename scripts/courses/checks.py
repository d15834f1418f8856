"""Checks of the tables and the small decks. Each gives what is wrong, and counts what is right."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

from scripts.courses.dictionaries import Pairs
from scripts.courses.glosses import confirming_japanese, confirming_spanish, is_read_so
from scripts.courses.kana import example_words
from scripts.courses.table import Row, Word, cells_of, read_table, unmarked
from wordhall.words.decks.built_in import built_in_decks, built_in_headings
from wordhall.words.kana import romaji

Claim = tuple[Word, tuple[str, ...]]
"""A foreign word, and English meanings of which it must have one."""


@dataclass
class Report:
    """`confirmed` counts by the source that has them."""

    confirmed: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)


def check_japanese() -> Report:
    rows = [*read_table("ja-en"), *(row.swapped() for row in read_table("en-ja"))]
    topics = [
        item
        for name, heading in built_in_headings().items()
        if heading.group == "topic"
        for item in built_in_decks()[name].items
    ]
    claims = [
        *_claims(rows),
        *((Word(word), (meaning,)) for word, meaning in example_words()),
        *((Word(it.cue.text, it.cue.reading), (it.response.text,)) for it in topics),
    ]
    report = _check(claims, confirming_japanese, "ja")
    for word in dict.fromkeys(word for word, _ in claims):
        if not is_read_so(word) and (word.text, word.reading) not in _exceptions("reading"):
            report.faults.append(f"EDICT does not read {word.text} as {word.reading}.")
    for cue in (it.cue for it in topics):
        if cue.romaji != romaji(cue.reading or ""):
            report.faults.append(f"{cue.romaji} is not the romaji of {cue.reading}.")
    return report


def check_spanish(jmdict: Pairs) -> Report:
    return _check(_claims(read_table("es-en")), partial(confirming_spanish, jmdict=jmdict), "es")


def check_sentences(tatoeba: Mapping[int, Mapping[str, str]]) -> Report:
    report = Report()
    for row in (row for name in ("ja-en", "en-ja", "es-en") for row in read_table(name)):
        if row.tatoeba:
            given = tatoeba.get(row.tatoeba, {})
            if all(
                given.get(it.language) == unmarked(it.sentence) for it in (row.cue, row.response)
            ):
                report.confirmed["Tatoeba"] += 1
            else:
                report.faults.append(f"{row.cue.sentence} is not Tatoeba's #{row.tatoeba}.")
    return report


def _claims(rows: Iterable[Row]) -> Iterator[Claim]:
    """Their responses are the English. What else is right must match a shown word or meaning."""
    for row in rows:
        word, english = row.cue.shown[0], row.response
        yield from ((word, (it.text,)) for it in (*english.shown, *english.also))
        yield from ((other, tuple(it.text for it in english.shown)) for other in row.cue.also)


def _check(
    claims: Iterable[Claim], confirming: Callable[[Word, str], str | None], language: str
) -> Report:
    report, listed, needed = Report(), _exceptions(language), set()
    for word, meanings in dict.fromkeys(claims):
        if source := next(filter(None, (confirming(word, it) for it in meanings)), None):
            report.confirmed[source] += 1
        elif (pair := (word.text, meanings[0])) in listed:
            needed.add(pair)
        else:
            report.faults.append(f"No dictionary gives {meanings[0]!r} for {word.text}.")
    report.confirmed["exceptions.tsv"] = len(needed)
    report.faults += [f"{word} as {it!r} is no exception." for word, it in sorted(listed - needed)]
    return report


def _exceptions(kind: str) -> Pairs:
    return {(word, it) for of, word, it in cells_of("exceptions") if of == kind}

"""Which dictionary confirms that a Japanese or Spanish word has an English meaning."""

from collections.abc import Iterator

from scripts.courses.dictionaries import Pairs, apertium, edict_entries, freedict, plain
from scripts.courses.table import Word

# Dictionaries leave out what makes a noun into a verb, an adjective or an adverb.
_JAPANESE_ENDINGS = "", "する", "な", "の", "に"


def is_read_so(word: Word) -> bool:
    return word.reading is None or any(it in edict_entries() for it in _japanese_stems(word))


def confirming_japanese(word: Word, english: str) -> str | None:
    stems, meaning = [*_japanese_stems(word)], plain(english, "en")
    if any(meaning == plain(it, "en") for stem in stems for it in edict_entries().get(stem, ())):
        return "EDICT"
    return "FreeDict" if any((meaning, it) in freedict("en", "ja") for it, _ in stems) else None


def _japanese_stems(word: Word) -> Iterator[tuple[str, str]]:
    text, reading = plain(word.text, "ja"), plain(word.reading or word.text, "ja")
    for ending in _JAPANESE_ENDINGS:
        if text.endswith(ending):
            yield text.removesuffix(ending), reading.removesuffix(ending)


def confirming_spanish(word: Word, english: str, jmdict: Pairs) -> str | None:
    stems, meaning = [*_spanish_stems(word.text)], plain(english, "en")
    for stem in stems:
        if (stem, meaning) in freedict("es", "en") or (meaning, stem) in freedict("en", "es"):
            return "FreeDict"
        if (stem, meaning) in apertium("spa-eng") or (meaning, stem) in apertium("eng-spa"):
            return "Apertium"
    return "JMdict" if any((it, meaning) in jmdict for it in stems) else None


def _spanish_stems(text: str) -> Iterator[str]:
    """Dictionaries may list `sentarse` under `sentar`, and `debajo de` under `debajo`."""
    yield plain(text, "es")
    if text.endswith(("rse", " de")):
        yield plain(text[:-2], "es")

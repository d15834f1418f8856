"""The ways in which one answer may be written, reduced to forms that can be compared."""

import re
import unicodedata
from collections.abc import Iterator

from wordhall.words.decks.deck import Phrase
from wordhall.words.files.tables.marks import without_article
from wordhall.words.kana import KANJI, as_spoken, romaji

_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_BETWEEN_MEANINGS = re.compile(r"(?<!\d)[,、]|,(?!\d)|[;/・]")
_BETWEEN_GAPS = re.compile(r"[,、;/]|\.{2,}")
_KEYBOARD_CHOICES = str.maketrans(
    dict.fromkeys("‘’‚‛´`ʼʻ′＇", "'")
    | dict.fromkeys("“”„‟«»″", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
)
# Russian stress, Arabic vowels and stretching, and Hebrew points.
_USUALLY_UNWRITTEN = re.compile(
    "(?<=[\u0400-\u04ff])[\u0300\u0301]|[\u064b-\u0652\u0670\u0640]"
    "|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]"
)
_END_MARKS = " .,;:!?¡¿…~〜。、\"'「」؟،।"
_ENGLISH_PARTICLE = re.compile(r"^(?:to|an?|the) (?=\S)")
_ACCENTS = re.compile("[\u0300-\u036f\u0653-\u0655]")
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "œ": "oe", "æ": "ae"})
_TONES = {"\u0304": "1", "\u0301": "2", "\u030c": "3", "\u0300": "4"}
# From Hepburn, Kunrei and an input method's keys to one spelling.
_ONE_ROMAJI = [
    (re.compile(pattern), result)
    for pattern, result in (
        ("([aiueo])[\u0304\u0302-]", r"\1\1"),
        ("n['-](?=[aiueoy])", "nn"),
        ("[-' ]", ""),
        ("tch|cch", "tty"),
        ("sh", "sy"),
        ("ch", "ty"),
        ("jy?|dy", "zy"),
        ("([stz])yi", r"\1i"),
        ("tsu", "tu"),
        ("fu", "hu"),
        ("dz?u", "zu"),
        ("m(?=[bpm])|nn(?![aiueoy])", "n"),
        ("wo", "o"),
        ("ou", "oo"),
        ("ei", "ee"),
    )
]


def tidied(text: str) -> str:
    """Without what never matters: case, width, the style of marks, and punctuation at the ends."""
    folded = _folded(text)
    return folded.strip(_END_MARKS) or folded


def spelled(text: str) -> str:
    """The same, but that an apostrophe at an end is part of the word: "the girls' coats"."""
    return _USUALLY_UNWRITTEN.sub("", _folded(text).strip(_END_MARKS.replace("'", "")))


def _folded(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text.translate(_KEYBOARD_CHOICES))
    return " ".join(plain.casefold().replace("i̇", "i").split())


def casings(text: str, language: str) -> set[str]:
    """In Turkish, I is the capital of the dotless i, but many keyboards give it for i."""
    return {text, text.replace("I", "ı")} if language in ("tr", "az") else {text}


def meanings(text: str, language: str) -> list[str]:
    """Each of the meanings in a text, without what is in brackets."""
    bare = tidied(_ASIDE.sub(" ", tidied(text)))
    word = without_article(bare, language)
    # In "el/la estudiante" the stroke parts the articles, and not two meanings.
    articles = bare.removesuffix(word).split("/")
    first, *rest = _BETWEEN_MEANINGS.split(word)
    return [*filter(None, map(tidied, [*(f"{it.rstrip()} {first}" for it in articles), *rest]))]


def forms_of(phrase: Phrase, fills_gaps: bool = False) -> set[str]:
    """All that counts as writing the phrase, with its words apart."""
    language = phrase.base_language
    texts = casings(phrase.text, language) | {*phrase.also}
    if language in ("ja", "zh"):
        texts.update(filter(None, (phrase.reading, phrase.romaji)))
    if language == "ja" and not KANJI.search(kana := phrase.reading or phrase.text):
        spoken = romaji(as_spoken(kana, phrase.text))
        if "は" in phrase.text[1:] and KANJI.search(phrase.text):  # it may be a particle
            texts.add(kana[0] + kana[1:].replace("は", "わ"))
        # ん before a vowel is often written with no apostrophe.
        texts |= {spoken, spoken.replace("n'", "n")} - {romaji(kana)}
    if fills_gaps:
        return {form_of(text, language, fills_gaps) for text in texts if text}
    return {form for text in texts if text for form in _forms(text, language)}


def _forms(text: str, language: str) -> Iterator[str]:
    if text.isalpha() and (plain := tidied(text)).isalpha():  # most are one word, with no marks
        yield form_of(plain, language)
        return
    opened = tidied(re.sub(r"[()\[\]]", "", tidied(text)))
    whole = (text, opened, tidied(_ASIDE.sub(" ", tidied(text))))
    in_full = meanings(opened, language) if not _BETWEEN_MEANINGS.search(opened) else ()
    for form in filter(None, (*whole, *in_full, *meanings(text, language))):
        yield form_of(form, language)


def form_of(text: str, language: str, fills_gaps: bool = False) -> str:
    """Without what a writer may leave out. Where it fills several gaps, every word counts."""
    form = _USUALLY_UNWRITTEN.sub("", tidied(text))
    if fills_gaps:
        return " ".join(_BETWEEN_GAPS.sub(" ", form).split()) or form
    return _ENGLISH_PARTICLE.sub("", form) if language == "en" else form


def key_of(form: str, language: str) -> str:
    """Equal for two forms that differ only in spacing or in their system of spelling."""
    if language == "ja" and not KANJI.search(form):
        form = unicodedata.normalize("NFD", romaji(form))
        for pattern, result in _ONE_ROMAJI:
            form = pattern.sub(result, form)
    elif language == "zh" and form[:1] < "\u3000":
        marked = unicodedata.normalize("NFD", form).replace("u\u0308", "v").replace("u:", "v")
        tones = [_TONES.get(char, char) for char in marked if char in (*_TONES, *"1234")]
        form = re.sub("[^a-z]", "", marked) + "".join(tones)
    return re.sub(r"(?<=\w) ?- ?(?=\w)|[\s,、。]", "", form)


def keys_of(phrase: Phrase, fills_gaps: bool = False) -> set[str]:
    return {key_of(form, phrase.base_language) for form in forms_of(phrase, fills_gaps)}


def without_accents(key: str, language: str) -> str:
    """Long vowels and tones count as accents."""
    if language == "ja":
        return re.sub(r"([aiueo])\1", r"\1", key)
    if language == "zh":
        return key.rstrip("1234").replace("v", "u")
    return _ACCENTS.sub("", unicodedata.normalize("NFD", key)).translate(_PLAIN_LETTERS)

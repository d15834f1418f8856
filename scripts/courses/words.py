"""The entries of a course of words."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from scripts.courses.goals import Json
from scripts.courses.table import Row, Side, Word
from wordhall.words.kana import romaji

_LEVEL_SIZE, _MOST_SHOWN = 100, 2
_MODEL_WRITTEN = {
    "en": {"label": "Example", "text": "model-written"},
    "es": {"label": "Ejemplo", "text": "escrito por un modelo de IA"},
    "ja": {"label": "例文", "text": "AIモデルが作成"},
}
_INDEFINITE = {"el": "un", "la": "una", "los": "unos", "las": "unas"}
# Alone, these are particles, unless another follows: the は of 歯を is a noun.
_PARTICLE = re.compile(r"(?:(?<= )|(?<=こんにち)|(?<=こんばん))[はへ](?!\w| [をが] )")


def word_entries(rows: Sequence[Row]) -> list[Json]:
    """Rows with the same cue make one item, which has the first one's place and sentence."""
    by_cue = defaultdict(list)
    for row in rows:
        by_cue[row.cue.shown[0].text].append(row)
    return [_entry(each, place) for place, each in enumerate(by_cue.values())]


def _entry(rows: Sequence[Row], place: int) -> Json:
    first = rows[0]
    cue = _phrase([row.cue for row in rows], first.kind) | {"part_of_speech": first.kind}
    source = {"label": "Tatoeba", "text": f"#{first.tatoeba}"}
    item = {
        "id": cue["text"],
        "cue": cue,
        "response": _phrase([row.response for row in rows], first.kind),
        "subdeck": f"Level {place // _LEVEL_SIZE + 1:02}",
        "notes": [source if first.tatoeba else _MODEL_WRITTEN[first.response.language]],
    }
    said: Json = {"text": first.cue.sentence}
    if kana := first.sentence_reading:
        spoken = _PARTICLE.sub(lambda found: {"は": "わ", "へ": "え"}[found[0]], kana)
        said["transliterations"] = {"Hrkt": kana, "Latn": _in_latin(spoken)}
    sentence = {"cue": said, "response": {"text": first.response.sentence}}
    return {"item": item, "sentences": [sentence]}


def _phrase(sides: Sequence[Side], kind: str) -> Json:
    language = sides[0].language
    meant = [*dict.fromkeys(word for side in sides for word in side.shown)]
    shown = meant[:_MOST_SHOWN]
    phrase: Json = {"text": "; ".join(word.text for word in shown)}
    stated = {word.text for word in shown}
    if language == "ja":
        reading = shown[0].reading or shown[0].text
        phrase["transliterations"] = {"Hrkt": reading}
        stated.add(reading)
    words = (*meant, *(word for side in sides for word in side.also))
    forms = dict.fromkeys(form for word in words for form in _forms(word, language, kind))
    if also := [form for form in forms if form not in stated]:
        phrase["also"] = also
    return phrase


def _forms(word: Word, language: str, kind: str) -> Iterator[str]:
    """A word with its reading, or with the other articles and the feminine that Spanish has."""
    yield word.text
    if word.reading:
        yield word.reading
    article, _, noun = word.text.partition(" ")
    if language == "es" and kind == "Noun" and article in _INDEFINITE:
        yield from (noun, f"{_INDEFINITE[article]} {noun}")
    if (
        language == "es"
        and kind == "Adjective"
        and (found := re.fullmatch(r"(\w+)o(s?)", word.text))
    ):
        yield f"{found[1]}a{found[2]}"


def _in_latin(kana: str) -> str:
    marks = str.maketrans({"「": '"', "」": '"', "？": "?", "！": "!"})
    return re.sub(r"([,.?!])(?=\w)", r"\1 ", romaji(kana).translate(marks))

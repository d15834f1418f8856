"""The entries of the course of kana."""

from collections.abc import Iterator

from scripts.courses.goals import Json
from scripts.courses.table import cells_of
from wordhall.words.kana import hiragana, romaji

# Hepburn spells these like other kana, so their keys on a keyboard are shown too.
_TYPED = {"ぢ": "di", "づ": "du", "を": "wo"}
_OTHER_SPELLINGS = {
    "shi": "si",
    "chi": "ti",
    "tsu": "tu",
    "fu": "hu",
    "ji": "zi",
    "n": "nn",
    **{f"sh{vowel}": f"sy{vowel}" for vowel in "auoe"},
    **{f"ch{vowel}": f"ty{vowel} cy{vowel}" for vowel in "auoe"},
    **{f"j{vowel}": f"zy{vowel} jy{vowel}" for vowel in "auoe"},
    "ti": "thi",
    "di": "dhi",
}


def kana_entries() -> list[Json]:
    return [_entry(*cells) for cells in cells_of("kana")]


def example_words() -> Iterator[tuple[str, str]]:
    """Each with its meaning."""
    return ((cells[2], cells[3]) for cells in cells_of("kana") if cells[2:])


def _entry(part: str, kana: str, word: str = "", meaning: str = "") -> Json:
    script, sound = part.partition(",")[0], romaji(kana)
    sounds = "; ".join(filter(None, (sound, _TYPED.get(hiragana(kana)))))
    # The script's name tells あ from ア. It is in brackets, so nobody has to type it.
    response: Json = {"text": f"{sounds} ({script.lower()})"}
    if also := _OTHER_SPELLINGS.get(sound):
        response["also"] = also.split()
    # Romaji would otherwise be made for the cue, and one who reads in romaji would see the answer.
    cue = {"text": kana, "part_of_speech": script, "transliterations": {"Latn": kana}}
    entry: Json = {"item": {"id": kana, "cue": cue, "response": response, "subdeck": part}}
    if word:
        example = {"text": word.replace(kana, f"<b>{kana}</b>", 1)}
        entry["sentences"] = [{"cue": example, "response": {"text": f"{romaji(word)}: {meaning}"}}]
    return entry

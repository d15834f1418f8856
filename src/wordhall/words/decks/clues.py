"""What tells which word is meant without spelling it."""

import re
from dataclasses import replace
from functools import lru_cache

from wordhall.words.decks.deck import Item, Phrase, Sentence, senses_of
from wordhall.words.files.tables.marks import without_article
from wordhall.words.meanings import meanings_of

GAP = "[…]"

_SHORTEST_STEM = 4
_UNSPACED = "ja", "zh", "ko", "th"


def clue_to(item: Item) -> Phrase:
    """Its sentence, or else what it means, with its cue hidden. It may have neither."""
    if sentence := sentence_of(item):
        text = sentence.text.replace(sentence.marked, GAP) if sentence.marked else sentence.text
        return Phrase(_hidden(text, item.cue), sentence.language)
    meaning = item.response.text or _definition(item.cue)
    picture = item.response.picture or item.cue.picture
    return Phrase(_hidden(meaning, item.cue), item.response.language, picture=picture)


def sentence_of(item: Item) -> Phrase | None:
    said = (each.cue for each in item.sentences)
    return next((it for it in said if it.base_language == item.cue.base_language), None)


def letters_of(word: Phrase) -> str:
    """The last resort, for a word with no clue on a device with no voice."""
    return " ".join(sorted(filter(str.strip, word.text.lower())))


def sentence_with(word: Phrase, text: str) -> Sentence:
    """The word is marked where it stands by itself."""
    edge = "" if word.base_language in _UNSPACED else r"\b"
    found = re.search(edge + re.escape(word.text) + edge, text, re.IGNORECASE)
    is_plain = found and text.count(found[0]) == 1
    return Sentence(Phrase(text, word.language, marked=found[0] if found and is_plain else None))


def with_sentence_apart(item: Item) -> Item:
    """What stands beside a spelling is its sentence if it uses the word, and else a definition."""
    beside = item.response.text
    if item.sentences or _hidden(beside, item.cue) == beside:
        return item
    sentences = (sentence_with(item.cue, beside),)
    return replace(item, response=replace(item.response, text=""), sentences=sentences)


def _hidden(text: str, word: Phrase) -> str:
    """Other forms of a long word go too, as "separated" would spell "separate"."""
    language = word.base_language
    forms = {without_article(each, language) for each in senses_of(word)} | {word.text}
    patterns = []
    for form in sorted(filter(None, forms), key=len, reverse=True):
        if language in _UNSPACED:
            patterns.append(re.escape(form))
        elif len(form) > _SHORTEST_STEM:
            patterns.append(rf"\b\w*{re.escape(form[:-1])}\w*")
        else:
            patterns.append(rf"(?<!\w){re.escape(form)}(?:s|es|d|ed|ing)?(?!\w)")
    pattern = "|".join(patterns).replace("'", "['’]")
    return re.sub(pattern, GAP, text, flags=re.IGNORECASE) if pattern else text


@lru_cache(maxsize=2048)
def _definition(word: Phrase) -> str:
    meanings = meanings_of(word.text) if word.base_language == "en" else ()
    return next((each.definitions[0] for each in meanings), "")

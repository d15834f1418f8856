"""What tells which word is meant without spelling it."""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache

from wordhall.words.decks.deck import Item, Phrase, Sentence, senses_of
from wordhall.words.files.tables.marks import without_article
from wordhall.words.language import UNSPACED
from wordhall.words.meanings import meanings_of

GAP = "[…]"

_SHORTEST_INFLECTED, _SHORTEST_WITHIN = 3, 6
_ENDINGS = "s|es|d|ed|ing|ly|er|est|ness|ful|ion|al|ally"


def clue_to(item: Item) -> Phrase:
    """Its sentence, or else what it means, with its cue hidden. It may have neither."""
    if (own := own_clue(item)).key:
        return own
    return Phrase(_definition(item.cue), item.cue.language)


def own_clue(item: Item) -> Phrase:
    """One that its deck gives it, and that says something."""
    if sentence := sentence_of(item):
        text = sentence.text.replace(sentence.marked, GAP) if sentence.marked else sentence.text
        clue = Phrase(_hidden(text, item.cue), sentence.language)
    else:
        picture = item.response.picture or item.cue.picture
        clue = Phrase(
            _hidden(item.response.text, item.cue), item.response.language, picture=picture
        )
    return clue if re.search(r"\w", clue.text) else replace(clue, text="")


def sentence_of(item: Item) -> Phrase | None:
    said = (each.cue for each in item.sentences)
    return next((it for it in said if it.base_language == item.cue.base_language), None)


def letters_of(word: Phrase) -> str:
    """The last resort, for a word with no clue of its own on a device with no voice."""
    letters = [*filter(str.strip, word.text.lower())]
    return " ".join(sorted(letters, reverse=sorted(letters) == letters))


def sentence_with(word: Phrase, text: str) -> Sentence:
    """The word is marked where it stands by itself."""
    edge = "" if word.base_language in UNSPACED else r"\b"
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
    """Its other forms go too, as "separated" would spell "separate"."""
    language = word.base_language
    forms = {without_article(each, language) for each in senses_of(word)} | {word.text}
    longest_first = sorted(filter(None, map(_plain, forms)), key=len, reverse=True)
    pattern = "|".join(_pattern_for(form, language) for form in longest_first)
    for found in reversed([*re.finditer(pattern, _plain(text))] if pattern else ()):
        text = text[: found.start()] + GAP + text[found.end() :]
    return text


def _pattern_for(form: str, language: str) -> str:
    whole = re.escape(form)
    if language in UNSPACED:
        return whole
    if len(form) < _SHORTEST_INFLECTED:
        return rf"(?<!\w){whole}(?!\w)"
    stems = f"{whole}{re.escape(form[-1])}?|{re.escape(re.sub('y$', 'i', form.removesuffix('e')))}"
    within = rf"|\w*{whole}\w*" if len(form) >= _SHORTEST_WITHIN else ""
    return rf"(?<!\w)(?:(?:{stems})(?:{_ENDINGS})|{whole}{within})(?!\w)"


def _plain(text: str) -> str:
    """Without capitals, Latin accents or curly apostrophes. Each character keeps its place."""
    latin = (unicodedata.normalize("NFD", it)[0] if it < "\u0250" else it for it in text)
    return "".join(char.lower()[0] for char in latin).replace("’", "'")


@lru_cache(maxsize=2048)
def _definition(word: Phrase) -> str:
    """Not one that uses the word, nor that of another form, which "was" and "were" would share."""
    meanings = meanings_of(word.text) if word.base_language == "en" else ()
    own = (text for it in meanings if it.headword == word.text.lower() for text in it.definitions)
    return next((text for text in own if _hidden(text, word) == text), "")

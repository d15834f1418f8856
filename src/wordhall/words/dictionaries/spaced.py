"""Finding words where spaces part them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from wordhall.words.dictionaries.dictionary import Dictionary, Match, Token
from wordhall.words.headwords import key_of
from wordhall.words.meanings import WORDNET

_LONGEST_PHRASE = 4
# To a regular expression, accents and Indic vowel signs are no letters.
_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f\u05b0-\u05bd\u064b-\u065f\u0900-\u0963\u0980-\u0dff])+"
_WORD = re.compile(rf"{_LETTERS}(?:['’]{_LETTERS})*")
_WORD_OR_ELISION = re.compile(rf"[^\W\d_]{{1,2}}['’](?=\w)|{_WORD.pattern}")
_CONTRACTION = re.compile(r"(?<=\w)(?:n't|'(?:s|m|re|ve|ll|d))$")
_CONTRACTED = {"can't": "can", "won't": "will", "shan't": "shall", "ain't": "be"}
_ELIDING = "ca", "fr", "it"


def matches_at_start(text: str, language: str, dictionaries: Sequence[Dictionary]) -> list[Match]:
    """The first word, and the phrases that begin with it: "took off" is "take off"."""
    words = [*islice(_words(text, language), _LONGEST_PHRASE)]
    return [
        Match(last.end(), cost, key, entry, dictionary)
        for last in words
        for cost, form in enumerate(forms_of(words[0][0], language))
        for key in [form + key_of(text[words[0].end() : last.end()])]
        for dictionary in dictionaries
        for entry in dictionary.headwords.entries(key)
    ]


def tokens_in(text: str, language: str, dictionaries: Sequence[Dictionary]) -> Iterator[Token]:
    for found in _words(text, language):
        forms = forms_of(found[0], language)
        listed = (
            it for form in forms for each in dictionaries for it in each.headwords.entries(form)
        )
        word = entry.word if (entry := next(listed, None)) else _unlisted(forms, language)
        yield Token(*found.span(), word, (key_of(word), *forms))


@lru_cache(maxsize=20_000)
def forms_of(word: str, language: str) -> tuple[str, ...]:
    """The keys under which it may be listed, the likeliest first. Some may be no words."""
    key = key_of(word)
    if language == "en":
        bare = _CONTRACTED.get(key) or _CONTRACTION.sub("", key)
        forms = [*(key_of(it.word) for it in WORDNET.entries(bare)), key, bare]
    else:
        forms = [key, key_of(_lemma(word, language))]
    return tuple(dict.fromkeys(forms))


def _words(text: str, language: str) -> Iterator[re.Match[str]]:
    return (_WORD_OR_ELISION if language in _ELIDING else _WORD).finditer(text)


def _unlisted(forms: Sequence[str], language: str) -> str:
    """An English word's other forms are in WordNet, so one that it lacks stands as it is."""
    return forms[0] if language == "en" else forms[-1]


def _lemma(word: str, language: str) -> str:
    import simplemma

    try:
        return simplemma.lemmatize(word, language, low_memory=True)
    except ValueError:  # it does not know the language
        return word

"""Finding words where no spaces part them: the cheapest way through all that could be words."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from wordhall.words.dictionaries.dictionary import Dictionary, Match, Token
from wordhall.words.dictionaries.inflection import LONGEST_ENDING, Ending, endings_at
from wordhall.words.headwords import Entry, Headwords, key_of

_LONGEST_STEM = 24
# So many characters after a word are enough to tell whether it ends there.
_LOOKED_AHEAD = 6
_WORD_COST, _OTHER_SCRIPT_COST, _UNKNOWN_COST, _BROKEN_RUN_COST = 10, 60, 115, 40
_KATAKANA = "[ァ-ヺーｦ-ﾟ]"
_UNKNOWN = re.compile(rf"{_KATAKANA}+|[a-zａ-ｚ\d]+|.", re.IGNORECASE | re.DOTALL)
_WITHIN_KATAKANA = re.compile(f"(?<={_KATAKANA}){_KATAKANA}")
_WITHIN_LATIN = re.compile("(?<=[a-z])[a-z]", re.IGNORECASE)
_NATIVE_LETTER = re.compile(r"[^\W\d_a-zａ-ｚ]", re.IGNORECASE)
_HIRAGANA = re.compile("来?[ぁ-ゖ]*")
_AS_IT_STANDS = Ending(0, 0, "", "", ("",))


class _Step(NamedTuple):
    """The first word of the cheapest way from a place in a text, and the cost of all that way."""

    cost: int
    end: int
    match: Match | None


def matches_at_start(text: str, dictionaries: Sequence[Dictionary]) -> list[Match]:
    """Each costs what the likeliest reading of the text would, if it began with that."""
    matches = [it for each in dictionaries for it in _matches(text, 0, each, most=None)]
    matches = [it for it in matches if not _WITHIN_LATIN.match(text, it.end)]
    ends = {match.end for match in matches}
    steps = _steps(text[: max(ends, default=0) + _LOOKED_AHEAD], ends, dictionaries)
    return [it._replace(cost=it.cost + steps[it.end].cost) for it in matches]


def tokens_in(text: str, dictionaries: Sequence[Dictionary]) -> Iterator[Token]:
    """What no dictionary has is a word too: a run of katakana, or one character."""
    steps, start = _steps(text, {0}, dictionaries), 0
    while start < len(text):
        _, end, match = steps[start]
        if _NATIVE_LETTER.search(written := text[start:end]):
            entry, key = (match.entry, match.key) if match else (Entry(written), key_of(written))
            yield Token(start, end, entry.word, (key_of(entry.word), key))
        start = end


def _steps(text: str, starts: set[int], dictionaries: Sequence[Dictionary]) -> dict[int, _Step]:
    """For these places, and for each that words lead to from them."""
    choices, reached = dict[int, list[_Step]](), set(starts)
    for start in range(len(text)):
        if start in reached and (unknown := _UNKNOWN.match(text, start)):
            found = (it for each in dictionaries for it in _matches(text, start, each, most=1))
            choices[start] = [_Step(it.cost, it.end, it) for it in found]
            choices[start].append(_Step(_UNKNOWN_COST, unknown.end(), None))
            reached.update(step.end for step in choices[start])
    steps = {len(text): _Step(0, len(text), None)}
    for start, possible in reversed(choices.items()):
        cost, end, match = min(possible, key=lambda it: it.cost + steps[it.end].cost)
        steps[start] = _Step(cost + steps[end].cost, end, match)
    return steps


def _matches(text: str, start: int, dictionary: Dictionary, most: int | None) -> Iterator[Match]:
    """Up to `most` entries for each stem and ending, the likeliest first."""
    headwords = dictionary.headwords
    for stem in _stems(text, start, headwords):
        kana = _HIRAGANA.match(text, at := start + len(stem), at + LONGEST_ENDING)
        for ending in (_AS_IT_STANDS, *endings_at(kana[0] if kana else "")):
            # Only する and 来る change from their first letter.
            if not (stem or ending.conjugation in ("vs", "vk")):
                continue
            key, listed = _listed(headwords, stem + ending.plain)
            if listed and key.endswith(ending.only):
                end = at + ending.length
                more = ending.cost + _BROKEN_RUN_COST * bool(_WITHIN_KATAKANA.match(text, end))
                fitting = (it for it in listed if ending.conjugation in it[1].inflects)
                for cost, entry in islice(fitting, most):
                    yield Match(end, cost + more, key, entry, dictionary)


def _stems(text: str, start: int, headwords: Headwords) -> Iterator[str]:
    """The empty one, and each longer one with which some word begins."""
    for end in range(start, min(len(text), start + _LONGEST_STEM) + 1):
        if text[end : end + 1] in ("ﾞ", "ﾟ"):  # it belongs to the half-width kana before it
            continue
        if not _begins_a_word(headwords, stem := text[start:end]):
            return
        yield stem


@lru_cache(maxsize=8192)
def _begins_a_word(headwords: Headwords, stem: str) -> bool:
    return headwords.has_key_from(key_of(stem))


@lru_cache(maxsize=8192)
def _listed(headwords: Headwords, written: str) -> tuple[str, list[tuple[int, Entry]]]:
    """Its key, and its entries with their costs, the cheapest first."""
    key, plain = key_of(written), unicodedata.normalize("NFKC", written)
    costed = [
        (_WORD_COST + it.rarity + _OTHER_SCRIPT_COST * (plain not in (it.word, it.reading)), it)
        for it in headwords.entries(key)
    ]
    return key, sorted(costed, key=lambda it: it[0])

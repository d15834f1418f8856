"""FreeDict's English to Japanese."""

import re
from collections.abc import Iterable, Iterator

from scripts.dictionaries.dictd import articles_in
from wordhall.words.decks.deck import without_asides
from wordhall.words.headwords import GRAMMAR, Entry, key_of
from wordhall.words.kana import JAPANESE
from wordhall.words.meanings import WORDNET

HEAD = re.compile(r"(.+?)(?: /.*/)?(?: <(\w+)>)?")
NUMBERS = re.compile(r"^\d+\. | \d+\.$")
KINDS = {"n": "noun", "v": "verb", "adj": "adjective", "adv": "adverb"}
KINDS |= dict.fromkeys(("article", "conjunction", "particle", "preposition", "pronoun"), GRAMMAR)
MOST_GLOSSES = 4
LATER_GLOSS, LATER_SENSE, UNRELATED, NAME = 3, 15, 200, 9


def read_freedict(japanese: Iterable[tuple[str, Entry]]) -> Iterator[tuple[str, Entry]]:
    """Its senses are in no useful order, so EDICT's entries and WordNet put them in one."""
    unlikeliness = _unlikeliness(japanese)
    for head, *lines in articles_in("freedict-eng-jpn"):
        if (found := HEAD.fullmatch(head)) and (senses := _senses(lines)):
            word, kind = found[1], KINDS.get(found[2], "")
            costs = {it: unlikeliness.get((word, it), UNRELATED) for each in senses for it in each}
            senses = [sorted(each, key=costs.__getitem__)[:MOST_GLOSSES] for each in senses]
            senses.sort(key=lambda each: costs[each[0]])
            written = tuple(dict.fromkeys(map("、".join, senses)))
            yield key_of(word), Entry(word, "", kind, "", _place(word, kind), written)


def _unlikeliness(japanese: Iterable[tuple[str, Entry]]) -> dict[tuple[str, str], int]:
    """Of each English word with each Japanese: its rarity, and how late it has that gloss."""
    costs: dict[tuple[str, str], int] = {}
    for _, entry in japanese:
        for later, sense in enumerate(entry.senses):
            for place, gloss in enumerate(without_asides(sense).split(";")):
                cost = entry.rarity + LATER_SENSE * bool(later) + LATER_GLOSS * place
                pair = gloss.strip().removeprefix("to "), entry.word
                costs[pair] = min(cost, costs.get(pair, cost))
    return costs


def _place(word: str, kind: str) -> int:
    """The commonest part of speech comes first, and names and abbreviations last."""
    kinds = [GRAMMAR, *(it.kind for it in WORDNET.entries(word) if it.word == word), kind]
    return kinds.index(kind) if word.islower() else NAME


def _senses(lines: list[str]) -> list[list[str]]:
    """Each is a line of Japanese, numbered if there are several. The other lines are English."""
    numbered = [line for line in lines if re.match(r"\d+\. ", line)]
    senses = (NUMBERS.sub("", line) for line in numbered or lines[:1] if JAPANESE.search(line))
    return [each.split(", ") for each in senses]

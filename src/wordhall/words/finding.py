"""Finding words by their tiles, a pattern and their length."""

import heapq
import math
import re
import sys
from dataclasses import dataclass, replace

from wordhall.errors import BadInput
from wordhall.words.commonness import Commonness
from wordhall.words.find_kernel import ANY_RUN, ANY_TILE, LONGEST_PATTERN, WORD_END, WordSearch
from wordhall.words.graph_kernel import LONGEST_WORD, WordGraph
from wordhall.words.tiles import TileSet, is_letter

BLANKS = 2
_MOST_JUDGED = 20
_BETWEEN_WORDS = re.compile(r"[\s,;/+&、，；]+")
# A score sheet has the tiles that are played through in round brackets.
_IGNORED = re.compile("[()\ufeff\u200b]")
_QUOTES = "\"'*‘’“”„«»「」"
_IN_A_WORD = "[]-'’·"


@dataclass(frozen=True)
class WordQuery:
    """`?` is a blank in `anagram` and `within`, and one tile in `pattern`, where `*` is any run.

    A word has all the tiles of `having`, and none of `lacking`. With `likeliest`, the words are in
    order of the chance of drawing them, and only that many.
    """

    anagram: str | None = None
    within: str | None = None
    pattern: str | None = None
    length: int | None = None
    having: str = ""
    lacking: str = ""
    common: bool = False
    likeliest: int | None = None


def find_words(graph: WordGraph, tiles: TileSet, query: WordQuery) -> list[str]:
    """In the order of the tiles, unless the query asks for the likeliest."""
    if (given := query.length) is not None and given < 1:
        raise BadInput("Choose a length from 1 up, not {given}.", field="length", given=given)
    if (given := query.likeliest) is not None and given < 1:
        raise BadInput("Choose a likeliest from 1 up, not {given}.", field="likeliest", given=given)
    if query.anagram is not None and query.within is not None:
        others = set(find_words(graph, tiles, WordQuery(within=query.within)))
        alone = replace(query, within=None, likeliest=query.likeliest and sys.maxsize)
        both = find_words(graph, tiles, alone)
        return [word for word in both if word in others][: query.likeliest]
    held, blanks = [LONGEST_WORD] * 64, 0
    shortest, longest = query.length or 1, min(query.length or LONGEST_WORD, LONGEST_WORD)
    if (rack := query.within if query.anagram is None else query.anagram) is not None:
        held, blanks = _counts(rack.replace("?", " "), tiles), rack.count("?")
        longest = min(longest, sum(held) + blanks)
        shortest = max(shortest, sum(held) + blanks) if query.anagram is not None else shortest
    for tile in tiles.spell_hand(query.lacking):
        held[tile] = -1
    rarest = Commonness.COMMON if query.common else max(Commonness)
    lengths = range(min(shortest, LONGEST_WORD + 1), longest + 1)
    pattern = _pattern("*" if query.pattern is None else query.pattern, tiles)
    search = WordSearch(graph, held, _counts(query.having, tiles), pattern, lengths, rarest)
    supply = [*tiles.counts, *[0] * 64][:64] if query.likeliest else None
    found, ways = search.run(min(blanks, LONGEST_WORD), supply, BLANKS)
    if query.likeliest:
        end = bytes([WORD_END])
        spellings = found.split(end)
        # A long word has more ways to be drawn, but among far more draws of its length.
        draws = [math.comb(sum(tiles.counts) + BLANKS, n) or 1 for n in range(LONGEST_WORD + 1)]
        chances = [each / draws[len(word)] for each, word in zip(ways, spellings, strict=False)]
        ranked = heapq.nlargest(query.likeliest, range(len(chances)), chances.__getitem__)
        found = b"".join([spellings[place] + end for place in ranked])
    return _written(found, tiles).split("\n")[:-1]


def words_of_play(text: str) -> list[str]:
    """The words that a judge is given, without the punctuation around them."""
    pieces = _BETWEEN_WORDS.split(_IGNORED.sub("", text))
    bare = (piece.rstrip(f"{_QUOTES}.:!…。").lstrip(_QUOTES) for piece in pieces)
    words = [word for word in bare if word.strip("-")]
    if not 0 < len(words) <= _MOST_JUDGED:
        raise BadInput(
            "Give the words of one play, from 1 to {most}.", field="play", most=_MOST_JUDGED
        )
    # A slip of the finger must not lose a challenge.
    if stray := [each for each in "".join(words) if not (is_letter(each) or each in _IN_A_WORD)]:
        raise BadInput(
            "{character:quoted} is not a letter. Spell out each word, "
            "with the letter that any blank stands for.",
            field="play",
            character=stray[0],
        )
    return words


def _counts(text: str, tiles: TileSet) -> list[int]:
    spelled = tiles.spell_hand(text)
    return [spelled.count(tile) for tile in range(64)]


def _pattern(text: str, tiles: TileSet) -> list[int]:
    parts: list[int] = []
    for piece in re.findall(r"\*+|\?|[^*?]+", text.strip()):
        parts += {"*": [ANY_RUN], "?": [ANY_TILE]}.get(piece[0]) or tiles.spell_hand(piece)
    if len(parts) > LONGEST_PATTERN:
        raise BadInput(
            "The pattern {text:quoted} is past the limit of {most} places.",
            field="pattern",
            text=text,
            most=LONGEST_PATTERN,
        )
    return parts


def _written(found: bytes, tiles: TileSet) -> str:
    return found.decode("latin-1").translate(dict(enumerate(tiles.letters)) | {WORD_END: "\n"})

"""Writing a word list as text that reads back as the same list."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from wordhall.words.built_in import default_commonness
from wordhall.words.definitions import Definitions
from wordhall.words.lists.comments import level_note, tiles_note
from wordhall.words.lists.reader import tiles_told_from
from wordhall.words.word_list import WordList

_WORDS_IN_A_PIECE = 10_000
_UNSTATED = 0


def write_word_list(words: WordList) -> Iterator[str]:
    """Pieces of text, one word a line, with a tab before any definition.

    Comments state only what the words would not tell.
    """
    sections = _sections(words)
    pieces = sections.pop(_UNSTATED, [])
    for level in sorted(sections):
        pieces += [level_note(level), *sections[level]]
    if words.definitions:
        defined = map(partial(_with_definitions, words.definitions), pieces)
        return chain([tiles_note(words.tiles)], defined)
    is_told = tiles_told_from(pieces) == words.tiles
    return chain([] if is_told else [tiles_note(words.tiles)], pieces)


def _with_definitions(definitions: Definitions, piece: str) -> str:
    found = definitions.find(lines := piece.split("\n")[:-1])
    return "".join(f"{it}\t{found[it]}\n" if it in found else f"{it}\n" for it in lines)


def _sections(words: WordList) -> dict[int, list[str]]:
    """The text of the words under each commonness that has to be stated, and of the rest."""
    default = default_commonness(words.tiles)
    sections: dict[int, list[str]] = defaultdict(list)
    entries = words.graph.entries()
    while batch := list(islice(entries, _WORDS_IN_A_PIECE)):
        lines: dict[int, list[str]] = defaultdict(list)
        for word, level in batch:
            lines[_UNSTATED if level == default(word) else level].append(words.tiles.write(word))
        for level, written in lines.items():
            sections[level].append("\n".join(written) + "\n")
    return sections

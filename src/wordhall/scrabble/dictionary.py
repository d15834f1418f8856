"""Which words count."""

from collections.abc import Iterable, Iterator
from typing import Self

from wordhall.scrabble._arguments import several
from wordhall.words.built_in import built_in_words
from wordhall.words.files.streams import FilePath
from wordhall.words.lists.loading import load_words, make_words
from wordhall.words.tiles import ENGLISH
from wordhall.words.word_list import WordList


class Dictionary:
    """The built-in English list, or the given words."""

    def __init__(self, words: Iterable[str] | None = None) -> None:
        if words is None:
            self._words = built_in_words()
        elif isinstance(words, WordList):
            self._words = words
        else:
            given = list(several(words))
            self._words = make_words(given) if given else WordList.build(ENGLISH, {})

    @classmethod
    def from_file(cls, path: FilePath) -> Self:
        """The words of a file, in any form that `--words` takes."""
        return cls(load_words(path))

    def is_valid(self, word: str) -> bool:
        """Whether it is a word, in any letter case."""
        return word in self

    def __contains__(self, word: object) -> bool:
        return word in self._words

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)

    def __repr__(self) -> str:
        return f"<Dictionary of {len(self):,} words>"

"""A word list: an immutable set of words, each with its commonness."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from wordhall.words.commonness import Commonness
from wordhall.words.graph_kernel import WordGraph, pack_graph
from wordhall.words.tiles import NotATile, Spelling, TileSet


@dataclass(frozen=True, eq=False)
class WordList:
    """Words spelled in `tiles`. `version` is a hash of the content, and names it in games."""

    tiles: TileSet = field(repr=False)
    version: str
    size: int
    graph: WordGraph = field(repr=False)

    @classmethod
    def build(cls, tiles: TileSet, words: Mapping[Spelling, int]) -> "WordList":
        """A list of these spellings, each with its commonness."""
        digest = hashlib.sha256(" ".join((tiles.language, *tiles.letters)).encode())
        for spelling in sorted(words):
            digest.update(b"%c%s" % (128 + words[spelling], spelling))
        graph = WordGraph(pack_graph(words), len(tiles.letters))
        return cls(tiles, digest.hexdigest()[:32], len(words), graph)

    @classmethod
    def from_table(cls, tiles: TileSet, table: str) -> "WordList":
        """The list whose `table` this is."""
        words = {tiles.spell(line[:-2]): int(line[-1]) for line in table.splitlines()}
        return cls.build(tiles, words)

    def table(self) -> Iterator[str]:
        """A line for each word: its text, a tab and its commonness. Lists are stored this way."""
        return (f"{self.tiles.write(word)}\t{level}\n" for word, level in self.graph.entries())

    def commonness(self, spelling: Spelling) -> Commonness | None:
        """None where the spelling is no word of this list."""
        level = self.graph.commonness(spelling)
        return Commonness(level) if level else None

    def __contains__(self, word: object) -> bool:
        try:
            return isinstance(word, str) and bool(self.commonness(self.tiles.spell(word.strip())))
        except NotATile:
            return False

    def __iter__(self) -> Iterator[str]:
        return (self.tiles.write(spelling) for spelling, _ in self.graph.entries())

    def __len__(self) -> int:
        return self.size

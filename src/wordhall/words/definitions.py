"""A word list's own definitions, packed in small blocks so that a look-up unpacks only one."""

import hashlib
import json
import re
import zlib
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby, islice

LONGEST_DEFINITION = 2000
BETWEEN_SENSES = " / "

_WORDS_IN_A_BLOCK = 128
# As in Zyzzyva: <aah=v> stands for the verb AAH with its definition, and {aah=v} only names it.
_LINK = re.compile(r"<([^\W\d]+)=(\w+)>|\{([^\W\d]+)=\w+\}")
_MOST_LINKS = 5


@dataclass(frozen=True, eq=False)
class Definitions:
    """Words are as their tile set writes them. `version` is a hash of the text.

    `packed` is the form in which they are stored for good: the length of an index in 4 bytes, that
    index as JSON, and then the blocks. Each is zlib over sorted lines of `word<tab>definition`.
    """

    version: str
    size: int
    packed: bytes | memoryview

    @classmethod
    def of(cls, defined: Mapping[str, str]) -> "Definitions | None":
        """None where there are none. No text may have a tab or a line break."""
        digest, firsts, blocks, words = hashlib.sha256(), [], [], iter(sorted(defined))
        while some := list(islice(words, _WORDS_IN_A_BLOCK)):
            digest.update(text := "".join(f"{it}\t{defined[it]}\n" for it in some).encode())
            firsts.append(some[0])
            blocks.append(zlib.compress(text))
        index = json.dumps([firsts, [0, *accumulate(map(len, blocks))]]).encode()
        packed = b"".join([len(index).to_bytes(4), index, *blocks])
        return cls(digest.hexdigest()[:32], len(defined), packed) if defined else None

    def find(self, words: Iterable[str]) -> dict[str, str]:
        """Of those that have one, as it was written."""
        firsts, found = self._index[0], dict[str, str]()
        for after, some in groupby(sorted(words), lambda word: bisect_right(firsts, word)):
            block = self._block(after - 1) if after else {}
            found |= {word: block[word] for word in some if word in block}
        return found

    def __iter__(self) -> Iterator[tuple[str, str]]:
        for number in range(len(self._index[0])):
            yield from self._block(number).items()

    def _block(self, number: int) -> dict[str, str]:
        _, starts, blocks = self._index
        text = zlib.decompress(blocks[starts[number] : starts[number + 1]]).decode()
        cells = text.replace("\t", "\n").split("\n")
        return dict(zip(cells[::2], cells[1::2], strict=False))

    @cached_property
    def _index(self) -> tuple[list[str], list[int], memoryview]:
        end = 4 + int.from_bytes(self.packed[:4])
        firsts, starts = json.loads(bytes(self.packed[4:end]))
        return firsts, starts, memoryview(self.packed)[end:]


def linked_words(definition: str) -> list[str]:
    return [link[1] for link in islice(_LINK.finditer(definition), _MOST_LINKS) if link[1]]


def with_links_followed(definition: str, others: Mapping[str, str]) -> str:
    """`others` are the definitions of its `linked_words`. Their own links are only named."""

    def followed(link: re.Match[str]) -> str:
        senses = others.get(link[1], "").split(BETWEEN_SENSES)
        sense = next((it for it in senses if f"[{link[2]}" in it), senses[0])
        text = _LINK.sub(_named, sense).partition(" [")[0]
        return f"{_named(link)}, {text}" if text else _named(link)

    return _LINK.sub(followed, definition)


def _named(link: re.Match[str]) -> str:
    return (link[1] or link[3]).upper()

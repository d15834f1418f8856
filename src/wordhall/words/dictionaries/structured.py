"""A Yomitan definition, which may be a tree like a web page's, as a plain list of senses."""

from collections.abc import Iterator
from typing import Any

from wordhall.words.files.tables.cells import tidy

_DEEPEST = 40
_BLOCKS = {"br", "div", "li", "ol", "ul", "tr", "table"}
_UNSAID = {"img", "rt", "rp", "details"}
# How the names begin that dictionaries give to what stands around their senses.
_ASIDES = "attribution", "backlink", "example", "extra-info", "forms", "preamble", "tag", "xref"


def senses_in(definition: object) -> list[str]:
    """The lists that it calls glossaries, if it has any. Otherwise each line or item is a sense."""
    if isinstance(definition, dict):
        is_tree = definition.get("type") == "structured-content"
        definition = definition.get("content" if is_tree else "text")
    glossaries: list[str] = []
    lines = _lines_in("".join(_text_of(definition, 0, glossaries)))
    return [*filter(None, glossaries)] or lines


def _text_of(node: Any, depth: int, glossaries: list[str]) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, list) and depth < _DEEPEST:
        for each in node:
            yield from _text_of(each, depth + 1, glossaries)
    elif isinstance(node, dict) and depth < _DEEPEST:
        tag, data = str(node.get("tag")), node.get("data")
        role = str(data.get("content")) if isinstance(data, dict) else ""
        if tag in _UNSAID or role.startswith(_ASIDES):
            return
        text = "".join(_text_of(node.get("content"), depth + 1, glossaries))
        if role == "glossary":
            glossaries.append("; ".join(_lines_in(text)))
        edge = "\n" if tag in _BLOCKS else " " if tag in ("td", "th") else ""
        yield edge + text + edge


def _lines_in(text: str) -> list[str]:
    return [*filter(None, map(tidy, text.split("\n")))]

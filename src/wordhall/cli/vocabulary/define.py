"""`wordhall define`."""

import json
import sys

from wordhall.errors import BadInput, printable, quote
from wordhall.words.decks.builder import language_tag
from wordhall.words.dictionaries.built_in import shelves_for
from wordhall.words.dictionaries.loading import load_dictionary
from wordhall.words.dictionaries.shelf import Definition, look_up


def run(
    text: list[str], language: str | None, into: str | None, files: list[str], as_json: bool
) -> None:
    language, into = (it and language_tag(it) for it in (language, into))
    brought = [*map(load_dictionary, files)]
    for word in filter(None, map(str.strip, sys.stdin)) if text == ["-"] else [" ".join(text)]:
        found = look_up(word, shelves_for(word, language, brought, into))
        if not (found.entries or found.has_dictionary):
            raise BadInput(
                f"No dictionary of {quote(language or word)} is built in. "
                "Give one in Yomitan's format with --dictionary."
            )
        for entry in found.entries:
            print(json.dumps(vars(entry), ensure_ascii=False) if as_json else _written(entry))
        sys.stdout.flush()
        for note in found.credits if found.entries else [f"No entry for {quote(word)}."]:
            print(printable(note), file=sys.stderr)


def _written(entry: Definition) -> str:
    head = filter(None, (entry.word, entry.reading and f"[{entry.reading}]", entry.kind))
    senses = (f"  {number}. {sense}" for number, sense in enumerate(entry.senses, 1))
    return "\n".join(map(printable, (" ".join(head), *senses)))

"""`wordhall define`."""

import json
import sys
from dataclasses import replace
from pathlib import Path

from wordhall.cli.sources import chosen_word_store
from wordhall.errors import BadInput, printable, quote
from wordhall.words.decks.builder import language_tag
from wordhall.words.dictionaries.built_in import shelves_for
from wordhall.words.dictionaries.loading import load_dictionary
from wordhall.words.dictionaries.shelf import Definition, Found, look_up
from wordhall.words.word_list import WordList


def run(
    text: list[str],
    language: str | None,
    into: str | None,
    files: list[str],
    words: str | None,
    as_json: bool,
) -> None:
    language, into = (it and language_tag(it) for it in (language, into))
    brought = [*map(load_dictionary, files)]
    listed = chosen_word_store(words).words if words else None
    for word in filter(None, map(str.strip, sys.stdin)) if text == ["-"] else [" ".join(text)]:
        found = look_up(word, shelves_for(word, language, brought, into))
        if listed and (own := listed.define(word)):
            found = _with_own(found, word, own, listed, Path(words or "").name)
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


def _with_own(found: Found, word: str, definition: str, words: WordList, title: str) -> Found:
    """What the dictionaries have of only its beginning is then no help."""
    language = words.tiles.language
    own = Definition(
        text=word,
        word=word,
        reading=None,
        kind=None,
        senses=(definition,),
        language=language,
        into=language,
        dictionary=title,
    )
    whole = [entry for entry in found.entries if len(entry.text) >= len(word)]
    return replace(found, entries=[own, *whole], credits=[title, *(found.credits if whole else ())])


def _written(entry: Definition) -> str:
    head = filter(None, (entry.word, entry.reading and f"[{entry.reading}]", entry.kind))
    senses = (f"  {number}. {sense}" for number, sense in enumerate(entry.senses, 1))
    return "\n".join(map(printable, (" ".join(head), *senses)))

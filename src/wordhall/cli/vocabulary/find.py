"""`wordhall find`."""

import json
from dataclasses import fields
from typing import Any

from wordhall.cli.sources import chosen_word_store
from wordhall.errors import printable
from wordhall.words.finding import WordQuery
from wordhall.words.word_facts import hooked


def run(as_json: bool, **options: Any) -> None:
    query = {field.name: options.pop(field.name) for field in fields(WordQuery)}
    words = chosen_word_store(**options).words
    for found in hooked(words, words.find(**query)):
        if as_json:
            given = {name: value for name, value in vars(found).items() if value is not None}
            print(json.dumps(given, ensure_ascii=False))
        else:
            front, back = _joined(found.front_hooks), _joined(found.back_hooks)
            meant = printable(found.definition or "")
            print(f"{front:>12} {found.word.upper()} {back:<12} {meant}".rstrip())


def _joined(hooks: list[str]) -> str:
    return "".join(tile if len(tile) == 1 else f"[{tile}]" for tile in hooks)

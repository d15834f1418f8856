"""`wordhall find`."""

import json
from dataclasses import fields
from typing import Any

from wordhall.cli.sources import chosen_word_store
from wordhall.words.finding import WordQuery
from wordhall.words.word_facts import hooked


def run(as_json: bool, **options: Any) -> None:
    query = {field.name: options.pop(field.name) for field in fields(WordQuery)}
    words = chosen_word_store(**options).words
    for word in words.find(**query):
        found = hooked(words, word)
        if as_json:
            print(json.dumps(vars(found), ensure_ascii=False))
        else:
            front, back = _joined(found.front_hooks), _joined(found.back_hooks)
            print(f"{front:>12} {word.upper()} {back}".rstrip())


def _joined(hooks: list[str]) -> str:
    return "".join(tile if len(tile) == 1 else f"[{tile}]" for tile in hooks)

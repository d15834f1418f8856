"""`wordhall judge`."""

import json
import sys

from wordhall.cli.sources import chosen_word_store
from wordhall.errors import printable
from wordhall.words.finding import words_of_play


def run(play: list[str], as_json: bool, **words: str | None) -> None:
    judged, name = chosen_word_store(**words).words, words["words"] or "the built-in English list"
    for text in filter(str.strip, sys.stdin) if play == ["-"] else [" ".join(play)]:
        valid = all(word in judged for word in words_of_play(text))
        verdict = f"The play is {'valid' if valid else 'not valid'} in {printable(name)}."
        print(json.dumps({"valid": valid, "list": name}) if as_json else verdict, flush=True)

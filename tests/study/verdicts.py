"""The cases that the server's judge and the browser's both pass.

Each line of `verdicts.jsonl` is a card, with what earns each verdict. The browser judges by the
card's `key`, which `python -m tests.study.verdicts` writes again.
"""

import json
from dataclasses import asdict
from pathlib import Path

from wordhall.study.answer_key import answer_key
from wordhall.study.judging import Lookalikes
from wordhall.words.decks.builder import with_romaji
from wordhall.words.decks.cloze import cloze_item
from wordhall.words.decks.deck import Item, Phrase

FILE = Path(__file__).with_name("verdicts.jsonl")
CARDS = [*map(json.loads, FILE.read_bytes().splitlines())]


def item(language, answer, prompt="a prompt", kind=None):
    """A reading follows a colon."""
    if "{{c" in answer:
        return cloze_item(Phrase(answer, language))
    text, _, reading = answer.partition(":")
    cue = Phrase(text, language, reading or None)
    return with_romaji(Item(cue, Phrase(prompt, "en"), id=answer, kind=kind))


def asked(card):
    """Its item, its side, and its deck."""
    own = item(card["language"], card["word"], card.get("meaning", "a prompt"), card.get("kind"))
    others = [item(card["language"], *pair) for pair in card.get("beside", {}).items()]
    return own, card.get("side", "produce"), Lookalikes([own, *others])


def key_of(card):
    return asdict(answer_key(*asked(card)))


if __name__ == "__main__":
    lines = (json.dumps(card | {"key": key_of(card)}, ensure_ascii=False) for card in CARDS)
    FILE.write_text("\n".join(lines) + "\n", "utf-8")

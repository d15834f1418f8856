"""What tests in several folders share."""

import json
from pathlib import Path
from random import Random

import pytest

from tests.commands import Command
from wordhall.games.context import OneDeckStore
from wordhall.games.local_game import LocalGame
from wordhall.library.sources import word_store_of
from wordhall.words.decks.built_in import built_in_decks

ROOT = Path(__file__).parent.parent


def known_answers(name):
    """A file of outside data, which may not be redistributed and so lies beside the checkout."""
    return outside_file(ROOT.parent / "shared" / "data" / name)


def outside_file(path):
    if not Path(path).exists():
        pytest.skip(f"{path} is not on this machine")
    return Path(path)


class FakeClock:
    def __init__(self, now=1_800_000_000.0):
        self.now = now

    def __call__(self):
        return self.now


def table(game, options, *, words=None, values=None, seed=0, clock=None):
    word_store = (
        OneDeckStore(built_in_decks()[options.deck])
        if getattr(options, "deck", None)
        else word_store_of(words, values)
    )
    return LocalGame(game, options, word_store, Random(seed), clock or FakeClock())


def goal_json(*pairs, title="Test"):
    items = [{"item": {"cue": {"text": cue}, "response": {"text": reply}}} for cue, reply in pairs]
    return json.dumps({"title": title, "goal_items": items}, ensure_ascii=False)


def run(*arguments, program="wordhall", **options):
    """Run a command to its end, as a user would."""
    command = Command(program, *arguments, **options)
    command.wait()
    return command


def assert_refused(result, cause):
    assert result.returncode != 0
    assert result.stdout == ""
    assert len(result.stderr.splitlines()) == 1, result.stderr
    assert cause in result.stderr


def cut_to(recorded, shown):
    """`shown` without the fields that later releases have added."""
    if isinstance(recorded, dict) and isinstance(shown, dict):
        return {key: cut_to(recorded[key], shown[key]) for key in shown if key in recorded}
    if isinstance(recorded, list) and isinstance(shown, list) and len(recorded) == len(shown):
        return list(map(cut_to, recorded, shown))
    return shown

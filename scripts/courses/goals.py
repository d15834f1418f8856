"""A course as an iKnow goal, with an item on each line."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

DECKS = Path(__file__).resolve().parents[2] / "src" / "wordhall" / "words" / "data" / "decks"

Json = dict[str, Any]


@dataclass(frozen=True)
class Course:
    """Its `credit` is in its learners' language."""

    name: str
    title: str
    cue_language: str
    response_language: str
    credit: str

    def goal(self, entries: Sequence[Json]) -> str:
        top = {
            "title": self.title,
            "description": self.credit,
            "cue_language": self.cue_language,
            "response_language": self.response_language,
        }
        lines = ",\n".join(map(_line, entries))
        return f'{_line(top)[:-1]}, "goal_items": [\n{lines}\n]}}\n'


def _line(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False)

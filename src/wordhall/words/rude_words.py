"""English words that must not come up by chance, on a sheet for children or in front of a room."""

import re
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent / "data" / "rude"


@cache
def rude_words() -> frozenset[str]:
    texts = (path.read_text(encoding="utf-8") for path in _FOLDER.glob("*.txt"))
    return frozenset(word for text in texts for word in re.sub("#.*", "", text).split())

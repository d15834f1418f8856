"""The titles of decks, lists, classes and assignments, and the names that are made from them."""

import re

from wordhall.errors import BadInput

LONGEST_TITLE = 100


def name_from(title: str) -> str:
    return "-".join(re.findall(r"\w+", title.casefold()))[:100]


def clean_title(title: str) -> str:
    cleaned = " ".join("".join(char if char.isprintable() else " " for char in title).split())
    if not 0 < len(cleaned) <= LONGEST_TITLE:
        raise BadInput("A title has 1 to {most} characters.", field="title", most=LONGEST_TITLE)
    return cleaned

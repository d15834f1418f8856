"""The titles of decks, lists, classes and assignments, and the names that are made from them."""

import re

from wordhall.errors import BadInput

LONGEST_TITLE = 100


def name_from(title: str) -> str:
    return "-".join(re.findall(r"\w+", title.casefold()))[:100]


def one_line(text: str) -> str:
    # The joiner holds an emoji's parts together.
    return " ".join(
        "".join(it if it.isprintable() or it == "\u200d" else " " for it in text).split()
    )


def clean_title(title: str) -> str:
    if not 0 < len(cleaned := one_line(title)) <= LONGEST_TITLE:
        raise BadInput("A title has 1 to {most} characters.", field="title", most=LONGEST_TITLE)
    return cleaned

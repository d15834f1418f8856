"""The check that every message of the server's can be worded in each language."""

import pytest

from scripts.messages.catalogue import faults_of, read_catalogue, write_catalogue
from scripts.messages.source import Template, find_messages

ERRORS = """
class Gone(Missing): ...
class Missing(WordhallError): ...
class NoTile(Missing):
    def __init__(self, tile):
        super().__init__("No tile {tile}.", tile=tile)
class Late(Missing):
    def __init__(self, template, wait):
        super().__init__(template)
"""


def found_in(line):
    return find_messages({"errors.py": ERRORS, "game.py": line, "cli/it.py": "Gone(x)"}, ("cli/",))


@pytest.mark.parametrize(
    ("line", "templates"),
    [
        ('Gone("No {it:quoted}.", code="gone", it=it)', [Template("No {it:quoted}.")]),
        ('Late("One." if one else "Two.", 5)', [Template("One."), Template("Two.")]),
        ('Gone("No id 7.", for_player="It is gone.")', [Template("It is gone.")]),
        ('Message("Won in {moves}", code="won")', [Template("Won in {moves}", "won")]),
        ('NoTile(letter), Gone(error.message), ValueError(f"{x}")', []),
    ],
)
def test_templates_are_found(line, templates):
    found = found_in(line)
    assert (found.templates, found.faults) == ({Template("No tile {tile}."), *templates}, [])


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('Gone(f"No {it}.")', "built by hand"),
        ("Gone(message)", "built by hand"),
        ('Message("No " + it)', "built by hand"),
        ('Gone("No.", for_player=plain)', "built by hand"),
        ('Gone("No {noun}.", noun="deck")', "noun is English"),
        ('Gone("No {it}.", it=f"{count} decks")', "it is English"),
        ('Gone("No {it}.")', "no value for {it}"),
        ('Gone("No {it:>9}.", it=it)', "does not know the style"),
    ],
)
def test_text_that_cannot_be_translated_is_a_fault(line, fault):
    [found] = found_in(line).faults
    assert found.startswith("game.py:1: ")
    assert fault in found


def test_a_catalogue_keeps_its_translations_and_names_its_faults():
    won, lost, tied = Template("Won {n}", "won"), Template("Lost {n}"), Template("Tied", "won")
    known = {won: "Ganó {n}", lost: "Perdió", Template("Unused"): "Sin uso"}
    written = read_catalogue(write_catalogue([won, lost, tied], known))
    assert written == {won: "Ganó {n}", lost: "Perdió", tied: ""}
    assert list(faults_of(written)) == [
        "the gaps differ in the translation of 'Lost {n}'",
        "no translation of 'Tied'",
        "the code won has several templates",
    ]

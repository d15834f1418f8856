"""A class with homework, made by its actions, and pupils who do it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.site.support import answer, sign_in_by_card
from wordhall.site.accounts.actions import make_account
from wordhall.site.classes.actions.assignments import NewAssignment, add_assignment
from wordhall.site.classes.actions.classes import add_class
from wordhall.site.classes.actions.pupils import add_pupils
from wordhall.site.classes.views.assignments import report
from wordhall.site.common import new_id
from wordhall.site.learning.answering import Answering, Given
from wordhall.site.learning.views import next_card
from wordhall.site.vocabulary.decks.actions.items import DeckChange, edit_deck
from wordhall.site.vocabulary.decks.actions.whole import import_deck
from wordhall.site.vocabulary.decks.source import saved_deck, whole_deck
from wordhall.site.vocabulary.uploads import UploadedFile
from wordhall.words.decks.reader import DeckChoices


def cue(number):
    return "cue" + str(number).translate(str.maketrans("0123456789", "bdfghklmnp"))


def add_deck(site, owner, size):
    """Each response is its cue backwards."""
    with TemporaryDirectory() as folder:
        cues = (cue(number) for number in range(size))
        (path := Path(folder, "deck.csv")).write_text("".join(f"{it},{it[::-1]}\n" for it in cues))
        return site.run(import_deck, owner, UploadedFile(path), DeckChoices(), None).name


def edit(site, owner, deck, **change):
    revision = site.run(saved_deck, deck).revision
    site.run(edit_deck, owner, deck, DeckChange(revision=revision, **change))


def rightly(card):
    return Given(card.id, card.prompt[::-1])


class Homework:
    def __init__(self, site, words, pupils=1):
        self.site, self.teacher = site, site.run(make_account, new_id(), "no password")
        self.deck = add_deck(site, self.teacher, words)
        self.ids = list(site.run(whole_deck, self.deck).places)
        self.class_id = site.run(add_class, self.teacher, "7B").id
        names = [f"Pupil {number}" for number in range(pupils)]
        cards = site.run(add_pupils, self.teacher, self.class_id, names)
        self.pupils, self.tokens = zip(
            *(site.run(sign_in_by_card, card.login_code) for card in cards), strict=True
        )

    def assign(self, ids=()):
        terms = NewAssignment(deck=self.deck, items=ids)
        return self.site.run(add_assignment, self.teacher, self.class_id, terms).id

    def finish(self, assignment):
        """The first pupil knows each word."""
        card = self.site.run(next_card, self.pupils[0], self.deck, assignment)
        while card:
            given = Given(card.id, card.prompt[::-1], knew=True)
            card = self.site.run(answer, self.pupils[0], self.deck, given, None, assignment).next

    def next_answer(self, pupil, assignment=None):
        card = self.site.run(next_card, pupil, self.deck, assignment)
        return Answering(pupil, self.deck, rightly(card), assignment=assignment)

    def report(self, assignment):
        return self.site.run(report, self.teacher, self.class_id, assignment).pupils

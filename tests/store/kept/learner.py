"""A sample site's learner: a dictionary, a text, cards from Yomitan, and their own way to study."""

import json

from tests.server import PASSWORD
from tests.site.support import answer
from tests.words.dictionaries.samples import spanish
from wordhall.site.accounts.actions import sign_up
from wordhall.site.accounts.personal_data import export_player
from wordhall.site.anki_connect.access import holder_of, issue_token
from wordhall.site.anki_connect.actions import NewNote, add_note, find_notes, notes_info
from wordhall.site.learning import actions
from wordhall.site.learning.answering import Given
from wordhall.site.learning.late import LateAction, take_late
from wordhall.site.learning.views import next_card, overview
from wordhall.site.notifications.reminders import set_reminder
from wordhall.site.reading.dictionaries.actions import import_dictionary
from wordhall.site.reading.dictionaries.views import look_up
from wordhall.site.reading.texts import actions as texts
from wordhall.site.reading.texts.views import listing, text_page
from wordhall.site.vocabulary.uploads import UploadedFile


def fill_learner(site, scratch):
    """Returns the token of their address for Yomitan."""
    lea, _ = site.run(sign_up, None, "Lea", PASSWORD)
    (file := scratch / "spanish.zip").write_bytes(spanish())
    site.run(import_dictionary, lea, UploadedFile(file))
    (file := scratch / "story.txt").write_text("El gato de Ana. Hablábamos.", encoding="utf-8")
    site.run(texts.add_text, lea, UploadedFile(file), texts.TextChoices("A story", "es"))
    site.run(texts.change_known_words, lea, texts.KnownWordsChange(language="es", add=["de"]))
    site.run(set_reminder, lea, 19, "Study")
    fields = {"Word": "猫", "Reading": "ねこ", "Meaning": "; ".join(["cat"] * 120)}
    site.run(add_note, lea, NewNote(fields=fields))
    deck = site.run(overview, lea).decks[0].deck
    site.run(actions.change_preferences, lea, deck, {"answering": "grading", "asks_reading": True})
    for days, grade in (0, 3), (0, 4), (9, 1):
        site.clock.now += 5 + days * 24 * 3600
        site.run(answer, lea, deck, Given(site.run(next_card, lea, deck).id, grade=grade))
    card = site.run(actions.undo, lea, deck, None)
    site.clock.now += 60
    site.run(take_late, lea, deck, [LateAction("a key", card.id, site.clock.now - 30, grade=2)])
    site.run(actions.write_note, lea, deck, card.item_id, "A note")
    return site.run(issue_token, lea)


def describe_learner(site, token):
    lea = site.run(holder_of, token)
    exported = json.loads(b"".join(export_player(site.reader, lea)))
    exported["study"][0]["cards"].sort(key=lambda card: card["side"])  # they come in no order
    return {
        "export": exported,
        "study": site.run(overview, lea),
        "notes": site.run(notes_info, lea, site.run(find_notes, lea, "*")),
        "entry": site.run(look_up, lea, "hablábamos", "es", None).entries[0],
        "words": site.run(text_page, lea, site.run(listing, lea)[0].id).words,
    }

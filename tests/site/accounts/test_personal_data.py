"""Every table says whose its rows are, and erasure and export go by that."""

import asyncio
import json
from contextlib import closing

import pytest
from sqlalchemy import select

from tests.server import PASSWORD
from tests.site.support import answer, show_deal
from tests.support import goal_json
from tests.words.dictionaries.samples import spanish
from wordhall.db import ownership
from wordhall.db.database import Database
from wordhall.db.tables import metadata
from wordhall.games.crossword.paper.written import ScoreSheet, WrittenPlayer, WrittenTurn
from wordhall.library.sources import word_store_of
from wordhall.site.accounts.actions import add_api_token, sign_in, sign_up
from wordhall.site.accounts.identities.queries import add_identity
from wordhall.site.accounts.personal_data import delete_account, export_player
from wordhall.site.accounts.tables import players
from wordhall.site.analysis.notes import write_note
from wordhall.site.analysis.score_sheets import EnteredSheet, enter_sheet
from wordhall.site.anki_connect.access import issue_token
from wordhall.site.anki_connect.actions import NewNote, add_note
from wordhall.site.anki_connect.queries import keep_media
from wordhall.site.chat.queries import add_line
from wordhall.site.classes.actions.assignments import NewAssignment, add_assignment
from wordhall.site.classes.actions.attendance import name_guest
from wordhall.site.classes.actions.classes import add_class
from wordhall.site.classes.actions.joining import join
from wordhall.site.classes.actions.playing import play_assignment
from wordhall.site.classes.queries.members import MemberRow, add_members, keep_cards
from wordhall.site.clubs.actions.clubs import add_club
from wordhall.site.learning.actions import change_cards, change_settings
from wordhall.site.learning.answering import Given
from wordhall.site.learning.views import next_card
from wordhall.site.notifications.actions import subscribe
from wordhall.site.notifications.queries import Subscription
from wordhall.site.notifications.reminders import set_reminder
from wordhall.site.play.actions.people import set_blocked
from wordhall.site.play.actions.seating import start_game
from wordhall.site.play.deals.actions import share_deal
from wordhall.site.play.logs import latest
from wordhall.site.play.tables import seats
from wordhall.site.puzzles.queries import PuzzleRow, add_puzzle, add_try
from wordhall.site.reading.dictionaries.actions import import_dictionary
from wordhall.site.reading.tables import volumes
from wordhall.site.reading.texts.actions import (
    KnownWordsChange,
    TextChoices,
    add_text,
    change_known_words,
)
from wordhall.site.vocabulary.decks.actions.whole import import_deck
from wordhall.site.vocabulary.lists.actions import import_list
from wordhall.site.vocabulary.lists.importing import ListChoices
from wordhall.site.vocabulary.uploads import UploadedFile
from wordhall.tournaments.glicko import UNRATED
from wordhall.web.features import FEATURES, open_site
from wordhall.words.decks.reader import DeckChoices

OWNED = [each for feature in FEATURES for each in feature.owned]


@pytest.mark.parametrize("table", metadata.sorted_tables, ids=str)
def test_a_table_that_names_a_player_is_owned(table):
    naming = [
        column
        for column in table.c
        if column.references(players.c.id) or column.name in ("owner_id", "player_id")
    ]
    assert naming == [each.owner for each in OWNED if each.owner.table is table]


def test_all_that_a_player_owns_is_exported_and_erased(new_database, write, monkeypatch):
    monkeypatch.setattr(ownership, "_ROWS_AT_ONCE", 2)
    location = new_database()
    with closing(open_site(location, word_store_of(["cat"], None))) as site:
        ann = site.run(sign_up, None, "Ann", PASSWORD)[0]
        site.run(add_api_token, ann, "A script")
        for _ in range(5):
            site.run(start_game, ann, "hand", {"letters": "cat"})
        deck = UploadedFile(write(goal_json(("a", "b"), ("c", "d")), "deck.json"))
        site.run(import_deck, ann, deck, DeckChoices(), None)
        site.run(import_list, ann, UploadedFile(write("cat")), ListChoices(), None)
        site.run(change_settings, ann, {"new_per_day": 5})
        site.run(change_cards, ann, "food", ["201"], "added")
        class_id = site.run(add_class, site.run(sign_up, None, "Bo", PASSWORD)[0], "7B").id
        site.run(add_members, class_id, [MemberRow(ann.id, "Ann", "pupil", 0)])
        bo = site.run(sign_in, "Bo", PASSWORD, "")[0]
        site.run(
            play_assignment,
            ann,
            class_id,
            site.run(add_assignment, bo, class_id, NewAssignment(deck="food", goal="test")).id,
        )
        site.run(add_assignment, bo, class_id, NewAssignment(deck="food"))
        site.run(answer, ann, "food", Given(site.run(next_card, ann, "food").id))
        site.run(keep_cards, {ann.id: "a code"})
        site.run(add_identity, "a subject", ann.id, "Ann Smith")
        live = site.run(start_game, bo, "round")
        cy = site.run(sign_up, None, "Cy", PASSWORD)[0]
        asyncio.run(join(site, cy, live.view.pin, None))
        site.run(name_guest, bo, live.id, 1, (class_id, ann.id))
        site.run(add_club, ann, "Tuesdays")
        site.run(add_line, latest(site.reader, live.id).row.number, ann.id, "Hello")
        site.run(issue_token, ann)
        site.run(add_note, ann, NewNote(fields={"Word": "gato", "Meaning": "cat"}))
        site.run(keep_media, ann.id, "waiting.mp3", b"a sound")
        site.run(set_reminder, ann, 19, "Study")
        site.run(import_dictionary, ann, UploadedFile(write(spanish(), "es.zip")))
        site.run(add_text, ann, UploadedFile(write("Un gato")), TextChoices(language="es"))
        site.run(change_known_words, ann, KnownWordsChange(language="es", add=["gato"]))
        paper = EnteredSheet(ScoreSheet((WrittenPlayer(),) * 2, (WrittenTurn("-"),)), seat=0)
        site.run(write_note, ann, site.run(enter_sheet, ann, paper).id, 0, "A note")
        site.run(set_blocked, ann, bo.id, True)
        site.run(subscribe, ann, Subscription("https://fcm.googleapis.com/a", *"abcde"))
        site.run(add_puzzle, PuzzleRow("mistake", ann.id, "list", False, None, "{}", UNRATED))
        site.run(add_try, ann.id, "mistake", True)
        deal = site.run(share_deal, ann, "hand", {"letters": "cat"}, False)

        exported = json.loads(b"".join(export_player(site.reader, ann)))
        assert [each.exported_as for each in OWNED if not exported[each.exported_as]] == []
        assert [each["id"] for each in exported["shared_deals"]] == [deal.id]
        assert ["to give"] in [each["senses"] for each in exported["dictionary_entries"]]
        site.run(delete_account, ann, PASSWORD, "")
        site.run(delete_account, bo, PASSWORD, "")
        site.run(delete_account, cy, PASSWORD, "")
        assert show_deal(site, deal.id, None).maker == "A former player"

    with closing(Database(location)) as database, database.read() as connection:
        left = [each.exported_as for each in OWNED if connection.scalar(select(each.key))]
        assert connection.scalar(select(volumes.c.id)) is None
        seated = connection.scalars(select(seats.c.player_id)).all()
    assert left == ["games", "shared_deals"]
    assert sorted(seated) == sorted([bo.id, cy.id])  # only the round stays, as a game with others

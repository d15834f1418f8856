"""Writes this release's sample site, which every later release must open.

Run `python -m tests.store.kept.make NAME` once for each format. What it writes is never changed.
"""

import asyncio
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from pydantic_core import to_jsonable_python

from tests.server import PASSWORD
from tests.site.support import answer, attempt_deal, holder, new_guest, show_deal, sign_in_by_card
from tests.store.kept.club import describe_club, fill_club
from tests.store.kept.learner import describe_learner, fill_learner
from tests.support import FakeClock, goal_json
from tests.words.decks.samples import wav
from wordhall.games.context import Context
from wordhall.library.sources import word_store_of
from wordhall.site.accounts.actions import add_api_token, sign_in, sign_up
from wordhall.site.accounts.identities.queries import add_identity
from wordhall.site.accounts.views import Profile, api_tokens
from wordhall.site.admin.actions.default_list import edit_default_list
from wordhall.site.admin.actions.players import add_admin
from wordhall.site.admin.actions.settings import change_settings
from wordhall.site.admin.views import site_settings
from wordhall.site.bin import views as bin_views
from wordhall.site.classes.actions.assignments import NewAssignment, add_assignment
from wordhall.site.classes.actions.attendance import name_guest
from wordhall.site.classes.actions.classes import add_class
from wordhall.site.classes.actions.joining import join
from wordhall.site.classes.actions.playing import play_assignment
from wordhall.site.classes.actions.pupils import add_pupils
from wordhall.site.classes.actions.removal import delete_assignment, remove_member
from wordhall.site.classes.marks.corrections import take_corrections
from wordhall.site.classes.views.assignments import report
from wordhall.site.classes.views.classes import class_page
from wordhall.site.learning.answering import Given
from wordhall.site.learning.transfers import export_notebooks
from wordhall.site.learning.views import next_card, overview
from wordhall.site.play.actions.moves import make_move
from wordhall.site.play.actions.seating import start_game
from wordhall.site.play.deals.actions import share_deal
from wordhall.site.play.jobs.endings import settle_endings
from wordhall.site.play.logs import latest
from wordhall.site.play.views.game import show_game
from wordhall.site.vocabulary.decks import views as deck_views
from wordhall.site.vocabulary.decks.actions.items import (
    ChangedRow,
    DeckChange,
    attach_media,
    edit_deck,
)
from wordhall.site.vocabulary.decks.actions.whole import import_deck
from wordhall.site.vocabulary.decks.queries.decks import stored_media
from wordhall.site.vocabulary.decks.source import whole_deck
from wordhall.site.vocabulary.decks.views import deck_page
from wordhall.site.vocabulary.lists import views as list_views
from wordhall.site.vocabulary.lists.actions import import_list
from wordhall.site.vocabulary.lists.importing import ListChoices
from wordhall.site.vocabulary.lists.source import as_imported, saved_list
from wordhall.site.vocabulary.source import SiteWordStore
from wordhall.site.vocabulary.uploads import UploadedFile
from wordhall.web.features import open_site
from wordhall.words.decks.reader import DeckChoices

FOLDER = Path(__file__).parent
WORDS = "an ant art at ear eat in inert inertia it net on one or rain rat ten tin to toe"
PAIRS = ("cat", "gato"), ("bird", "pájaro"), ("dog", "犬")


def open_sample(database):
    return open_site(
        str(database), word_store_of(WORDS.split(), None), None, FakeClock(), Random(0)
    )


def play(site, player, game_id, moves=1000):
    """Make random moves, so many or until the game ends, and return how it then stands."""
    context = Context(site.clock(), Random(0), SiteWordStore(site.reader))
    while moves and not (position := site.run(latest, game_id)).over:
        move = position.game.random_move(position.state, position.turn[0], context)
        asyncio.run(make_move(site, game_id, player, position.version, to_jsonable_python(move)))
        moves -= 1
    return site.run(show_game, game_id, player)


def describe(site, token, game_ids, deal_id, class_id=None, learner=None, club=None):
    """All that the token's holder is shown of the site."""
    player = holder(site, token)
    (deck,) = [each.name for each in site.run(deck_views.listing, player) if each.yours]
    (words,) = site.run(list_views.listing, player)
    return to_jsonable_python(
        {
            "player": Profile.of(player),
            "tokens": site.run(api_tokens, player),
            "settings": site.run(site_settings),
            "deck": site.run(deck_page, player, deck),
            "list": [words, list(site.run(as_imported, site.run(saved_list, words.name)))],
            "deal": show_deal(site, deal_id, player),
            "games": [site.run(show_game, each, player) for each in game_ids],
            **(describe_learning(site, player, deck, class_id) if class_id else {}),
            **({"learner": describe_learner(site, learner)} if learner else {}),
            **({"club": describe_club(site, **club)} if club else {}),
        }
    )


def describe_learning(site, teacher, deck, class_id):
    page = site.run(class_page, teacher, class_id)
    return {
        "members": page.members,
        "reports": [site.run(report, teacher, class_id, it.id) for it in page.assignments],
        "study": site.run(overview, teacher),
        "cards": list(export_notebooks(site.reader, teacher)),
        "left": page.left,
        "bin": site.run(bin_views.listing, teacher),
        "media": [
            site.run(stored_media, name).hex()
            for name in site.run(whole_deck, deck).items[0].media()
        ],
    }


def study(site, player, deck):
    """One sitting, whose first typed answer is wrong."""
    wrong = ["no idea"]
    while card := site.run(next_card, player, deck):
        text = site.run(answer, player, deck, Given(card.id, reveal=True)).expected
        text = wrong.pop() if wrong and card.step == "type" else text
        site.run(answer, player, deck, Given(card.id, text))
        site.clock.now += 5


def fill_class(site, teacher, deck):
    """Returns its id, and those of a round that is over and one that is not."""
    site.run(attach_media, teacher, deck, site.run(whole_deck, deck).items[0].id, wav(frames=8))
    class_id = site.run(add_class, teacher, "7B").id
    cards = site.run(add_pupils, teacher, class_id, ["Ann", "Bo"])
    ann = site.run(sign_in_by_card, cards[0].login_code)[0]
    for goal in ("learn", "test"):
        site.clock.now += 1
        last = site.run(
            add_assignment, teacher, class_id, NewAssignment(title=goal, deck=deck, goal=goal)
        )
    for player, name in ((ann, deck), (teacher, deck), (teacher, "food")):
        study(site, player, name)
    play(site, ann, site.run(play_assignment, ann, class_id, last.id).id)

    def move(game, player, **said):
        asyncio.run(make_move(site, game.id, player, site.run(latest, game.id).version, said))

    options = {"deck": deck, "questions": 2, "seconds": None, "typed": True}
    rounds = [site.run(start_game, teacher, "round", options) for _ in range(2)]
    for game in rounds:
        asyncio.run(join(site, ann, game.view.pin, None))
        move(game, teacher, type="next")
        move(game, ann, type="answer", question=1, text="gato")
    move(rounds[0], teacher, type="end")
    settle_endings(site)
    return class_id, [game.id for game in rounds]


def fill_races(site, teacher, deck, class_id):
    """One that is over and one that is not, each with a guest who is a pupil with a sign-on."""
    pupil = site.run(class_page, teacher, class_id).members[1]
    site.options = site.options.model_copy(update={"oidc_issuer": "https://login.example"})
    site.run(add_identity, "a subject", pupil.id, "Bo Chen")
    site.options = site.options.model_copy(update={"oidc_issuer": None})
    races, guest = [site.run(start_game, teacher, "race", {"deck": deck}) for _ in "ab"], None
    for game in races:
        asyncio.run(join(site, guest := guest or new_guest(site)[0], game.view.pin, "B"))
        site.run(name_guest, teacher, game.id, 1, (class_id, pupil.id))
        asyncio.run(make_move(site, game.id, teacher, 0, {"type": "start"}))
        answered = {"type": "answer", "question": 1, "choice": 0}
        asyncio.run(make_move(site, game.id, guest, 0, answered))
    asyncio.run(make_move(site, races[0].id, teacher, 0, {"type": "end"}))
    settle_endings(site)
    return [game.id for game in races]


def fill_second_week(site, teacher, deck, class_id):
    """A correction, a word whose cards sleep, a pupil who has left, and a bin."""
    first, _, last = site.run(whole_deck, deck).items
    row = ChangedRow(id=first.id, cue=first.cue.text, response="el gato")
    revision = site.run(deck_page, teacher, deck).revision
    site.run(
        edit_deck, teacher, deck, DeckChange(revision=revision, change=[row], remove=[last.id])
    )
    site.run(overview, teacher)
    page = site.run(class_page, teacher, class_id)
    (test,) = (it.id for it in page.assignments if it.task.goal == "test")
    site.run(take_corrections, teacher, class_id, test)
    site.run(remove_member, teacher, class_id, page.members[0].id)
    old = site.run(add_assignment, teacher, class_id, NewAssignment(title="Old", deck="food"))
    site.run(delete_assignment, teacher, class_id, old.id)


def fill(site, scratch):
    """Returns the arguments for `describe`."""
    learner = fill_learner(site, scratch)  # first, as it takes days
    site.run(add_admin, "Root", lambda: PASSWORD)
    root, _ = site.run(sign_in, "Root", PASSWORD, "")
    settings = site.run(site_settings)
    site.run(
        change_settings, root, settings.revision, hand_size=9, values=settings.values | {"t": 3}
    )
    site.run(edit_default_list, root, site.run(site_settings).revision, add="tone", remove="net")

    player, _ = site.run(sign_up, None, "Zoë", PASSWORD)
    (deck_file := scratch / "pets.json").write_text(goal_json(*PAIRS), encoding="utf-8")
    deck = site.run(import_deck, player, UploadedFile(deck_file), DeckChoices(), "Pets")
    (list_file := scratch / "short.txt").write_text("ant\nrain\ntin\n")
    site.run(import_list, player, UploadedFile(list_file), ListChoices(), "Short")

    game_ids = []
    for kind, options, seats in (
        ("hand", {"letters": "aretiinontoe"}, None),
        ("draw", {"letters": "aretiin"}, None),
        ("connect", {"size": 12}, ["you", "you"]),
        ("memory", {"deck": deck.name, "pairs": 3, "effects": 1, "move_seconds": None}, None),
        ("crossword", {}, ["you", "you"]),
        ("duplicate", {"turns": 2, "seconds": None, "alone": True}, None),
    ):
        ended, begun = (site.run(start_game, player, kind, options, seats).id for _ in range(2))
        assert play(site, player, ended).over
        # A draw ends with its first word.
        assert not play(site, player, begun, moves=int(kind != "draw")).over
        game_ids += ended, begun

    deal = site.run(share_deal, root, "hand", {"letters": "rainten"}, accounts_only=False)
    for each in (new_guest(site)[0], player):
        play(site, each, attempt_deal(site, deal.id, each).id)
    token = site.run(add_api_token, player, "A script")[1]
    class_id, rounds = fill_class(site, player, deck.name)
    rounds += fill_races(site, player, deck.name, class_id)
    fill_second_week(site, player, deck.name, class_id)
    keys = {"token": token, "game_ids": game_ids + rounds, "deal_id": deal.id, "class_id": class_id}
    return keys | {"learner": learner}


def main(name):
    database = FOLDER / f"{name}.db"
    assert not database.exists(), f"{database} has been written already"
    with tempfile.TemporaryDirectory() as scratch, closing(open_sample(database)) as site:
        keys = fill(site, Path(scratch)) | {"club": fill_club(site)}
        record = {"keys": keys, "at": site.clock(), "shown": describe(site, **keys)}
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("VACUUM")
    database.with_suffix(".json").write_text(json.dumps(record) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])

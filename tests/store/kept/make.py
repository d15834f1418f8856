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

from tests.site import PASSWORD
from tests.support import FakeClock, goal_json
from tests.words.decks.samples import wav
from wordhall.games.context import Context
from wordhall.hall.hall import Hall
from wordhall.hall.learning.studying import Given
from wordhall.hall.vocabulary.list_import import ListChoices
from wordhall.hall.vocabulary.uploads import UploadedFile
from wordhall.hall.workers.processes import ignore_progress
from wordhall.library.sources import shelf_of
from wordhall.store.classes.assignments import Task
from wordhall.words.decks.reader import DeckChoices

FOLDER = Path(__file__).parent
WORDS = "an ant art at ear eat in inert inertia it net on one or rain rat ten tin to toe"
PAIRS = ("cat", "gato"), ("bird", "pájaro"), ("dog", "犬")


def open_hall(database):
    return Hall(str(database), shelf_of(WORDS.split(), None), FakeClock(), Random(0))


def play(hall, player, game_id, moves=1000):
    """Make random moves, so many or until the game ends, and return how it then stands."""
    context = Context(hall.clock(), Random(0), hall.shelf)
    while moves and not (position := hall.logs.latest(game_id)).over:
        move = position.game.random_move(position.state, position.turn[0], context)
        asyncio.run(hall.host.move(game_id, player, position.version, to_jsonable_python(move)))
        moves -= 1
    return hall.host.show(game_id, player)


def holder(hall, token):
    async def identify():
        return await hall.players.identify(token)

    return asyncio.run(identify()).player


def describe(hall, token, game_ids, deal_id, class_id=None):
    """All that the token's holder is shown of the site."""
    player = holder(hall, token)
    (deck,) = [each.name for each in hall.decks.listing(player) if each.yours]
    (words,) = hall.lists.listing(player)
    return to_jsonable_python(
        {
            "player": player,
            "tokens": hall.players.api_tokens(player),
            "settings": hall.settings.show(),
            "deck": hall.decks.page(player, deck),
            "list": [words, list(hall.lists.get(words.name))],
            "deal": hall.shared_deals.show(deal_id, player),
            "games": [hall.host.show(each, player) for each in game_ids],
            **(describe_learning(hall, player, deck, class_id) if class_id else {}),
        }
    )


def describe_learning(hall, teacher, deck, class_id):
    assignments = hall.assignments.of_class(teacher, class_id)
    return {
        "members": hall.classes.store.members(class_id),
        "reports": list(map(hall.reports.of, assignments)),
        "study": hall.study_progress.overview(teacher),
        "cards": list(hall.transfers.exported(teacher)),
        "media": [hall.decks.media(name).hex() for name in hall.decks.get(deck).items[0].media()],
    }


def study(hall, player, deck):
    """One sitting, whose first typed answer is wrong."""
    wrong = ["no idea"]
    while card := hall.studying.next(player, deck):
        text = hall.studying.answer(player, deck, Given(card.id, reveal=True)).expected
        text = wrong.pop() if wrong and card.step == "type" else text
        hall.studying.answer(player, deck, Given(card.id, text))
        hall.clock.now += 5


def fill_class(hall, teacher, deck):
    """Returns its id, and those of a round that is over and one that is not."""
    hall.decks.attach(teacher, deck, hall.decks.get(deck).items[0].id, wav(frames=8))
    class_id = hall.classes.add(teacher, "7B").id
    cards = hall.classes.add_pupils(teacher, class_id, ["Ann", "Bo"])
    ann = hall.classes.sign_in(cards[0].login_code)[0]
    for goal in ("learn", "test"):
        hall.clock.now += 1
        last = hall.assignments.add(teacher, class_id, Task(goal, deck, (), goal))
    for player, name in ((ann, deck), (teacher, deck), (teacher, "food")):
        study(hall, player, name)
    play(hall, ann, hall.assignments.play(ann, class_id, last.id).id)

    def move(game, player, **said):
        asyncio.run(hall.host.move(game.id, player, hall.logs.latest(game.id).version, said))

    options = {"deck": deck, "questions": 2, "seconds": None, "typed": True}
    rounds = [hall.seating.start(teacher, "round", options) for _ in range(2)]
    for game in rounds:
        asyncio.run(hall.entrance.join(ann, game.view.pin, None))
        move(game, teacher, type="next")
        move(game, ann, type="answer", question=1, text="gato")
    move(rounds[0], teacher, type="end")
    hall.endings.settle_due(hall.clock())
    return class_id, [game.id for game in rounds]


def fill(hall, scratch):
    """Returns the arguments for `describe`."""
    hall.player_admin.add_admin("Root", lambda: PASSWORD)
    root, _ = hall.players.sign_in("Root", PASSWORD, "")
    settings = hall.settings.show()
    hall.settings.change(root, settings.revision, hand_size=9, values=settings.values | {"t": 3})
    hall.default_list.edit(root, hall.settings.show().revision, add="tone", remove="net")

    player, _ = hall.players.sign_up(None, "Zoë", PASSWORD)
    (deck_file := scratch / "pets.json").write_text(goal_json(*PAIRS), encoding="utf-8")
    deck = hall.decks.add_own(
        player, UploadedFile(deck_file), DeckChoices(), "Pets", ignore_progress
    )
    (list_file := scratch / "short.txt").write_text("ant\nrain\ntin\n")
    hall.lists.add_own(player, UploadedFile(list_file), ListChoices(), "Short", ignore_progress)

    game_ids = []
    for kind, options, seats in (
        ("hand", {"letters": "aretiinontoe"}, None),
        ("draw", {"letters": "aretiin"}, None),
        ("connect", {"size": 12}, ["you", "you"]),
        ("memory", {"deck": deck.name, "pairs": 3, "effects": 1, "move_seconds": None}, None),
        ("crossword", {}, ["you", "you"]),
    ):
        ended, begun = (hall.seating.start(player, kind, options, seats).id for _ in range(2))
        assert play(hall, player, ended).over
        # A draw ends with its first word.
        assert not play(hall, player, begun, moves=int(kind != "draw")).over
        game_ids += ended, begun

    deal = hall.shared_deals.share(root, "hand", {"letters": "rainten"}, accounts_only=False)
    for each in (hall.players.add_guest()[0], player):
        play(hall, each, hall.shared_deals.attempt(deal.id, each).id)
    token = hall.players.add_api_token(player, "A script")[1]
    class_id, rounds = fill_class(hall, player, deck.name)
    return {"token": token, "game_ids": game_ids + rounds, "deal_id": deal.id, "class_id": class_id}


def main(name):
    database = FOLDER / f"{name}.db"
    assert not database.exists(), f"{database} has been written already"
    with tempfile.TemporaryDirectory() as scratch, closing(open_hall(database)) as hall:
        keys = fill(hall, Path(scratch))
        record = {"keys": keys, "at": hall.clock(), "shown": describe(hall, **keys)}
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("VACUUM")
    database.with_suffix(".json").write_text(json.dumps(record) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])

"""Whatever a learner does, online or late, their cards and counts follow from their log."""

from collections import Counter
from random import Random

import pytest

from tests.full import count
from tests.site.learning.learner import JAPANESE, AtDeck
from tests.site.learning.test_offline import late, send
from tests.site.support import holder
from wordhall.site.learning.sitting import Sitting
from wordhall.study.log import standing
from wordhall.study.schedule import Schedule


def act(api, at, chance, held):
    card, reply = at.next(), chance.choice([{"text": "?"}, {"knew": True}, {"grade": 2}])
    match chance.choice("aaaaaaouulllnssd"):
        case "a" if card:
            at.answer(card, **reply)
        case "o" if card and card["step"] == "type":
            at.answer(card, text=str(chance.random()))
            at.answer(card, overrule=True)
        case "u":
            assert at.player.post(f"{at.path}/undo").status_code in (200, 409)
        case "l":
            old, when = chance.choice(held), api.clock.now - chance.uniform(0, 200_000)
            then = chance.choice(["overrule", "undo", "note"])
            actions = late(old, when, step="type", **reply), late(old, when, action=then, text="?")
            send(at, *actions[: chance.randint(1, 2)])
        case "n" if card:
            at.player.call("PUT", f"{at.path}/note", {"item": card["item_id"], "text": "a note"})
        case "s":
            action = chance.choice(["added", "set_aside", "resumed", "resumed", "reset"])
            at.post("/items", {"items": [chance.choice(held)["item_id"]], "action": action})
        case "d":
            api.clock.now += chance.uniform(0, 400_000)
    api.clock.now += 20


@pytest.mark.parametrize("seed", range(count(1, 20)))
def test_cards_and_counts_follow_from_the_log(api, ann, seed):
    at, chance = AtDeck(ann, JAPANESE, new_per_day=2), Random(seed)
    at.prefer(asks_reading=True, reviews_per_day=3)
    held = [each["card"] for each in at.get("/reserve", days=2)["cards"]]
    for _ in range(80):
        act(api, at, chance, held)
        remembered = at.next(), at.get()
        with api.forgetting():
            assert (at.next(), at.get()) == remembered
    sitting = Sitting.at(api.site.reader, holder(api.site, ann.token), at.name)
    schedule, stored = Schedule(sitting.settings, sitting.now.tzinfo), sitting.stored
    for item in sitting.deck.items:
        rebuilt = schedule.rebuilt(item, stored.log([item.id]))
        assert stored.cards_of([item.id]).get(item.id, {}) == rebuilt
    answers = Counter(each.day for each in standing(stored.log()) if each.is_answer)
    assert {day: stored.counts_on(day).answers for day in answers} == answers

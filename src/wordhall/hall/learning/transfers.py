"""A player's history of answers, coming from Anki and going out again."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from zoneinfo import ZoneInfo

from wordhall.hall.learning.studying import Studying
from wordhall.hall.workers.processes import Report, ignore_progress, run_job
from wordhall.store.database import Database
from wordhall.store.players import Player
from wordhall.store.study.notebook import StoredNotebook
from wordhall.store.study.progress import PlayerSettings
from wordhall.study.schedule import Schedule
from wordhall.study.transfer import histories_of, logs_from, merged, resumptions
from wordhall.words.decks.deck import Item
from wordhall.words.decks.history import Histories, PastAnswer

_ITEMS_AT_ONCE = 200
_QUICK_ANSWERS = 2000


class Transfers:
    def __init__(self, database: Database, studying: Studying) -> None:
        self._database, self._studying = database, studying

    def take_in(self, player: Player, name: str, history: Sequence[PastAnswer]) -> None:
        """Answers that the log already has are passed over, so a file may be imported again."""
        desk = self._studying.desk(player, name)
        ids = [each.item_id for each in history] + [it.item_id for it in desk.stored.aside()]
        items = desk.opened.deck.find(dict.fromkeys(ids))
        job = partial(_take_in, desk.stored, desk.settings, items, history, desk.now.timestamp())
        run_job(job, ignore_progress, len(history) > _QUICK_ANSWERS)

    def histories(self, player: Player, name: str) -> Histories:
        desk = self._studying.desk(player, name)
        return histories_of(desk.stored.all_cards(), desk.stored.log(), desk.now.tzinfo)

    def exported(self, player: Player) -> Iterator[object]:
        for name, address in self._studying.addresses(player).items():
            stored = StoredNotebook(self._database, player.id, name)
            yield {"deck": address, "cards": stored.all_cards(), "log": stored.log()}


def _take_in(
    stored: StoredNotebook,
    settings: PlayerSettings,
    items: Sequence[Item],
    history: Sequence[PastAnswer],
    now: float,
    report: Report,
) -> None:
    schedule = Schedule(settings, ZoneInfo(settings.zone))
    imported = logs_from(history, schedule.zone)
    for start in range(0, len(items), _ITEMS_AT_ONCE):
        some = items[start : start + _ITEMS_AT_ONCE]
        own = defaultdict(list)
        for entry in stored.log([item.id for item in some]):
            own[entry.item_id].append(entry)
        logs = {item.id: (own[item.id], imported[item.id]) for item in some}
        new = {item_id: merged(*both) + resumptions(*both) for item_id, both in logs.items()}
        cards = [
            card
            for item in some
            if new[item.id]
            for card in schedule.rebuilt(
                item, sorted(own[item.id] + new[item.id], key=lambda entry: entry.at)
            ).values()
        ]
        stored.take_in([entry for log in new.values() for entry in log], cards, now)

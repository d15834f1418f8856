"""A player's history of answers, coming from Anki and going out again."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from zoneinfo import ZoneInfo

from wordhall.runtime.processes import Reporter, ignore_progress, run_job
from wordhall.site.common import Player, Tx
from wordhall.site.learning.queries.notebook import StoredNotebook
from wordhall.site.learning.queries.progress import LearnerSettings, settings_of, studied_decks
from wordhall.site.learning.sitting import Sitting
from wordhall.site.vocabulary.decks.access import address_for
from wordhall.site.vocabulary.decks.hooks import ImportedHistory
from wordhall.study.cards import Card, LogEntry
from wordhall.study.schedule import Schedule
from wordhall.study.transfer import histories_of, logs_from, merged, resumptions
from wordhall.words.decks.deck import Item
from wordhall.words.decks.history import Histories, PastAnswer

_ITEMS_AT_ONCE = 200
_QUICK_ANSWERS = 2000

_Step = tuple[list[LogEntry], list[Card]]
"""Some items' new answers, and all of their cards."""


def import_history(tx: Tx, player: Player, history: ImportedHistory) -> None:
    """Answers that the log already has are passed over, so a file may be imported again."""
    stored, now = StoredNotebook(tx, player.id, history.deck), tx.now
    ids = [each.item_id for each in history.answers] + [it.item_id for it in stored.aside()]
    items = history.source.find(dict.fromkeys(ids))
    own = stored.log([item.id for item in items])
    job = partial(_merge, settings_of(tx, player.id), items, own, history.answers)
    for entries, rebuilt in run_job(job, ignore_progress, len(history.answers) > _QUICK_ANSWERS):
        if history.is_new:  # it may be years of answers, behind which no move should wait
            tx.separately(_fill_unseen, stored, (entries, rebuilt))
        else:
            stored.take_in(entries, rebuilt, now)
    if items:
        stored.open(now)


def export_histories(tx: Tx, player: Player, address: str) -> Histories:
    sitting = Sitting.at(tx, player, address)
    return histories_of(sitting.stored.all_cards(), sitting.stored.log(), sitting.now.tzinfo)


def export_notebooks(tx: Tx, player: Player) -> Iterator[object]:
    for name in studied_decks(tx, player.id):
        stored = StoredNotebook(tx, player.id, name)
        yield {
            "deck": address_for(tx, player, name),
            "cards": stored.all_cards(),
            "log": stored.log(),
        }


def _fill_unseen(tx: Tx, stored: StoredNotebook, step: _Step) -> None:
    stored.unseen(tx).take_in(*step, tx.now)


def _merge(
    settings: LearnerSettings,
    items: Sequence[Item],
    log: Sequence[LogEntry],
    history: Sequence[PastAnswer],
    report: Reporter,
) -> list[_Step]:
    schedule = Schedule(settings, ZoneInfo(settings.zone))
    imported, own = logs_from(history, schedule.zone), defaultdict(list)
    for entry in log:
        own[entry.item_id].append(entry)
    steps: list[_Step] = []
    for place, item in enumerate(items):
        if place % _ITEMS_AT_ONCE == 0:
            steps.append(([], []))
        both = own[item.id], imported[item.id]
        if new := merged(*both) + resumptions(*both):
            whole = sorted(own[item.id] + new, key=lambda entry: entry.at)
            steps[-1][0].extend(new)
            steps[-1][1].extend(schedule.rebuilt(item, whole).values())
    return steps

"""A player's history of answers, coming from Anki and going out again."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from zoneinfo import ZoneInfo

from wordhall.runtime.processes import Reporter, ignore_progress, run_job
from wordhall.site.common import Player, Tx
from wordhall.site.learning.queries.notebook import NotebookRow, StoredNotebook
from wordhall.site.learning.queries.progress import LearnerSettings, settings_of, studied_decks
from wordhall.site.learning.queries.writing import open_notebook, take_in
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
    stored = StoredNotebook(tx, (row := NotebookRow.of(player.id, history.deck)).id)
    ids = [each.item_id for each in history.answers] + [it.item_id for it in stored.aside()]
    items = history.source.find(dict.fromkeys(ids))
    settings = replace(settings_of(tx, player.id), preferences=stored.preferences())
    merge = partial(_merge, settings, history.answers)
    read_to, own = stored.last_entry(), stored.log([item.id for item in items])
    is_long = len(history.answers) > _QUICK_ANSWERS
    steps = run_job(partial(merge, items, own), ignore_progress, is_long)
    # A new deck's may be years of answers, behind which no move should wait.
    while history.is_new and steps:
        tx.separately(take_in, replace(row, deck=""), *steps.pop())
    if not items:
        return
    open_notebook(tx, row)
    late = set() if history.is_new else stored.logged_after(read_to)  # studied meanwhile
    again = [item for item in items if item.id in late]
    steps = [
        (
            [it for it in log if it.item_id not in late],
            [it for it in rebuilt if it.item_id not in late],
        )
        for log, rebuilt in steps
    ]
    for step in steps + merge(again, stored.log(late), ignore_progress):
        take_in(tx, row, *step)


def export_histories(tx: Tx, player: Player, address: str) -> Histories:
    sitting = Sitting.at(tx, player, address)
    return histories_of(sitting.stored.all_cards(), sitting.stored.log(), sitting.now.tzinfo)


def export_notebooks(tx: Tx, player: Player) -> Iterator[object]:
    for name in studied_decks(tx, player.id):
        stored = StoredNotebook.of(tx, player.id, name)
        yield {
            "deck": address_for(tx, player, name),
            "cards": stored.all_cards() + stored.sleeping(),
            "log": stored.log(),
            "preferences": stored.preferences(),
        }


def _merge(
    settings: LearnerSettings,
    history: Sequence[PastAnswer],
    items: Sequence[Item],
    log: Sequence[LogEntry],
    report: Reporter,
) -> list[_Step]:
    schedule, ids = Schedule(settings, ZoneInfo(settings.zone)), {item.id for item in items}
    history = [each for each in history if each.item_id in ids]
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

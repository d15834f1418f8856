"""Studying a deck from Python."""

import json
from collections import defaultdict
from dataclasses import asdict, dataclass
from datetime import datetime
from os import fspath

from wordhall.errors import BadInput, printable
from wordhall.folders import expand_home
from wordhall.library.memory import read_goal
from wordhall.study.cards import LogEntry, asked_of
from wordhall.study.judging import Lookalikes
from wordhall.study.learner import Learner, Reply, Verdict
from wordhall.study.notebook import MemoryNotebook
from wordhall.study.questions import Question, sides_of
from wordhall.study.schedule import Schedule
from wordhall.study.settings import Directions, StudySettings, check_settings
from wordhall.study.transfer import logs_from, merged
from wordhall.words.decks.built_in import built_in_decks
from wordhall.words.decks.deck import Deck
from wordhall.words.decks.history import PastAnswer
from wordhall.words.files.streams import FilePath, open_file


@dataclass(frozen=True, kw_only=True)
class StudyCard(Question):
    answer: str


class Study:
    """One learner's memory of a deck. With a `path`, each answer is added to that file.

    Each `now` is an aware datetime, whose zone says when the learner's days begin.
    """

    def __init__(
        self,
        deck: FilePath | Deck,
        *,
        new_per_day: int = StudySettings.new_per_day,
        directions: Directions = StudySettings.directions,
        retention: float = StudySettings.retention,
        seed: int | None = None,
        path: FilePath | None = None,
    ) -> None:
        self._settings = check_settings(StudySettings(new_per_day, directions, retention))
        self._history: list[PastAnswer] = []
        if not isinstance(deck, Deck):
            read = None if fspath(deck) in built_in_decks() else read_goal(deck)
            deck = read.deck if read else built_in_decks()[fspath(deck)]
            self._history += read.history if read else ()
        self._deck, self._seed = deck, seed
        self._path = None if path is None else expand_home(path)
        self._log = self._read_log()
        self._learner: Learner | None = None
        self._typed: dict[str, str] = {}

    def next(self, now: datetime) -> StudyCard | None:
        """None when nothing is due."""
        if (question := self._at(now).next(now)) is None:
            return None
        item = self._deck.find([question.item_id])[0]
        answer = sides_of(item, question.side)[1]
        return StudyCard(**vars(question), answer=answer.text)

    def answer(
        self, card: StudyCard, text: str | None, now: datetime, *, knew: bool | None = None
    ) -> Verdict:
        """`knew` is "I know this" on a teach, or the learner's own verdict on a revealed answer."""
        self._typed = {card.id: text or ""}
        return self._at(now).answer(card.id, Reply(text or "", knew), now)

    def overrule(self, card: StudyCard, now: datetime) -> Verdict:
        """Count the answer just given as right, and accept it from now on."""
        return self._at(now).overrule(card.id, now, self._typed.get(card.id, ""))

    def _at(self, now: datetime) -> Learner:
        """The log is replayed at the first call, which tells the learner's zone."""
        if now.utcoffset() is None:
            raise BadInput("The time needs a time zone, as datetime.now().astimezone() has.")
        if self._learner is None:
            deck, schedule = self._deck, Schedule(self._settings, now.tzinfo)
            notebook = MemoryNotebook(deck.items, self._settings.directions, self._append)
            imported = logs_from(self._history, now.tzinfo)
            for item in deck.find({*self._log, *imported}):
                own = self._log[item.id]
                log = sorted([*merged(own, imported[item.id]), *own], key=lambda it: it.at)
                cards = schedule.rebuilt(item, log)
                notebook.restore(log, asked_of(item, cards, self._settings.preferences))
            lookalikes = Lookalikes(deck.items)
            self._learner = Learner(deck, lookalikes, notebook, self._settings, self._seed)
        return self._learner

    def _read_log(self) -> dict[str, list[LogEntry]]:
        log: dict[str, list[LogEntry]] = defaultdict(list)
        if self._path and self._path.exists():
            with open_file(self._path) as file:
                for number, line in enumerate(file, 1):
                    try:
                        entries = [LogEntry(**json.loads(line))] if line.strip() else []
                    except (ValueError, TypeError):
                        if line.startswith(b'{"item_id"'):
                            continue  # cut short by a crash, before its answer counted
                        raise BadInput(f"Line {number} is not part of a log of study.") from None
                    for entry in entries:
                        log[entry.item_id].append(entry)
        return log

    def _append(self, entry: LogEntry) -> None:
        if self._path:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with self._path.open("a", encoding="utf-8") as file:
                    # Each run's own retention applies to all of the file.
                    kept = {key: it for key, it in asdict(entry).items() if key != "retention"}
                    file.write("\n" + json.dumps(kept))
            except OSError as error:
                name = printable(str(self._path))
                raise BadInput(f"{name} cannot be written: {error.strerror}.") from None

"""The record that a score sheet makes, or its first slip."""

from dataclasses import dataclass, replace
from itertools import chain

from wordhall.errors import BadInput
from wordhall.games.context import GameSettings, WordStore
from wordhall.games.crossword.events import after
from wordhall.games.crossword.gcg.lines import BadLine
from wordhall.games.crossword.gcg.reading import record_from
from wordhall.games.crossword.paper.transcriber import Transcriber
from wordhall.games.crossword.paper.written import ScoreSheet, WrittenPlayer
from wordhall.games.crossword.state import CrosswordState
from wordhall.games.crossword.view import CrosswordView, show
from wordhall.games.interface import Onlooker, Record
from wordhall.messages import MessageData


@dataclass(frozen=True)
class CheckedSheet:
    """`view` is the game as far as the first `fault`, which is in the turn `faulty`, from 1.

    One past the last turn is the sheet's foot. `remarks` point out what stands but looks wrong.
    """

    view: CrosswordView
    remarks: tuple[MessageData, ...]
    fault: MessageData | None = None
    faulty: int | None = None


def read_sheet(sheet: ScoreSheet, rules: GameSettings, word_store: WordStore) -> Record:
    """Raises `BadInput`, which names the turn at fault."""
    if not sheet.turns:
        raise BadInput("A score sheet needs at least one turn.", code="bad_record")
    try:
        return record_from(Transcriber(sheet, rules).transcript(), rules, word_store)
    except BadLine as fault:
        if fault.line > len(sheet.turns):
            raise BadInput("{cause}", code="bad_record", cause=fault.cause) from None
        raise BadInput(
            "Turn {turn}: {cause}", code="bad_record", turn=fault.line, cause=fault.cause
        ) from None


def check_sheet(sheet: ScoreSheet, rules: GameSettings, word_store: WordStore) -> CheckedSheet:
    """For a sheet that is being written, which may have a slip anywhere."""
    transcriber = Transcriber(sheet, rules)
    try:
        record = record_from(transcriber.transcript(), rules, word_store)
    except BadLine as fault:
        first, second = (WrittenPlayer(each.name) for each in sheet.players)
        before = ScoreSheet((first, second), sheet.turns[: fault.line - 1], sheet.title)
        sound = check_sheet(before, rules, word_store)
        return sound if sound.fault else replace(sound, fault=fault.cause.data, faulty=fault.line)
    state = after(CrosswordState.opening(record.deal), chain(*record.commits))
    return CheckedSheet(
        show(state, Onlooker.HINDSIGHT), tuple(it.data for it in transcriber.remarks)
    )

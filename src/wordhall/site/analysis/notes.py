"""Notes on a finished crossword game. Each is its writer's, beside any that a record has."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from wordhall.errors import BadInput
from wordhall.games.crossword.gcg.lines import one_line
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.games.crossword.view import CrosswordView
from wordhall.refusals import Forbidden, NotFound
from wordhall.site.analysis import queries
from wordhall.site.analysis.queries import WHOLE_GAME, NoteRow
from wordhall.site.common import Player, Tx
from wordhall.site.play import hooks
from wordhall.site.play.access import (
    check_over,
    classmates_of,
    is_pupil,
    may_write_to,
    visible_game,
)
from wordhall.site.play.position import Position
from wordhall.site.play.queries.games import head_of

LONGEST_NOTE = 2000


@dataclass(frozen=True)
class GameNote:
    """`line` is a place on the score sheet, or null for the whole game."""

    line: int | None
    author: str
    yours: bool
    text: str


@dataclass(frozen=True)
class GameNotes:
    notes: list[GameNote]
    may_write: bool


def show_notes(tx: Tx, game_id: str, player: Player | None) -> GameNotes:
    position = _reviewed(tx, game_id, player)
    notes = [
        GameNote(_line(it.line), it.author, bool(player and player.id == it.player_id), it.text)
        for it in queries.notes_on(tx, position.row.number)
    ]
    return GameNotes(notes, player is not None and _may_write(tx, position, player))


def write_note(tx: Tx, player: Player, game_id: str, line: int | None, text: str) -> GameNotes:
    """It replaces the player's own on that line. With no text it removes it, which anyone may."""
    head_of(tx, _reviewed(tx, game_id, player).id, lock=True)  # against a sheet being mended
    position = _reviewed(tx, game_id, player)
    text = "\n".join(filter(None, map(one_line, text.splitlines())))
    if line is not None and line not in range(len(position.hindsight.sheet)):
        raise BadInput("This game's score sheet has no line {line}.", field="line", line=line)
    place = WHOLE_GAME if line is None else line
    if not text:
        queries.remove_note(tx, position.row.number, place, player.id)
    elif _may_write(tx, position, player):
        queries.keep_notes(tx, position.row.number, [NoteRow(place, player.id, text, tx.now)])
    else:
        raise Forbidden("You cannot write notes on this game.", code="no_notes")
    return show_notes(tx, game_id, player)


def annotated(tx: Tx, position: Position) -> CrosswordView:
    """The game in hindsight, with what was written here after the notes that it came with."""
    view: CrosswordView = position.hindsight
    written = defaultdict(list)
    for note in queries.notes_on(tx, position.row.number):
        written[note.line].append(f"{note.author}: {note.text}")

    def joined(own: str | None, line: int) -> str | None:
        return "\n".join(filter(None, [own, *written[line]])) or None

    sheet = tuple(replace(it, note=joined(it.note, n)) for n, it in enumerate(view.sheet))
    return replace(view, sheet=sheet, note=joined(view.note, WHOLE_GAME))


def moved_notes(notes: Sequence[NoteRow], old: CrosswordView, new: CrosswordView) -> list[NoteRow]:
    """For a sheet that was mended. A note whose line has gone joins the line before."""
    before, after = ([(it.kind, it.at, it.word) for it in view.sheet] for view in (old, new))
    places = {WHOLE_GAME: WHOLE_GAME}
    for _, first, end, start, stop in SequenceMatcher(None, before, after, False).get_opcodes():
        places |= {line: min(start + line - first, stop - 1) for line in range(first, end)}
    moved: dict[tuple[int, str], NoteRow] = {}
    for note in notes:
        key = places[note.line], note.player_id
        text = f"{moved[key].text}\n{note.text}" if key in moved else note.text
        moved[key] = note._replace(line=key[0], text=text)
    return [*moved.values()]


def export_notes(tx: Tx, player: Player) -> Iterator[object]:
    for row in queries.notes_by(tx, player.id):
        yield {"game": row.id, "line": _line(row.line), "text": row.text, "at": row.at}


def _may_write(tx: Tx, position: Position, player: Player) -> bool:
    """A note is no way to write to someone whom a message could not reach. A teacher may."""
    is_seated = bool(position.seats_of(player))
    if not (is_seated or any(hooks.directs(tx, player, position))):
        return False
    others = {seat.player_id for seat in position.row.seats if seat.player_id} - {player.id}
    taught = () if not others or is_pupil(tx, player.id) else classmates_of(tx, player.id)
    return all(
        may_write_to(tx, player.id, other) or (other in taught and is_pupil(tx, other))
        for other in others
    )


def _reviewed(tx: Tx, game_id: str, player: Player | None) -> Position:
    position = visible_game(tx, game_id, player)
    if not isinstance(position.game, CrosswordRules):
        raise NotFound("Only a crossword game has notes.", code="no_review")
    check_over(position)
    return position


def _line(stored: int) -> int | None:
    return None if stored == WHOLE_GAME else stored

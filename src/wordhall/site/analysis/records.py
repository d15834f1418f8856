"""Game records, the files in which games pass between programs; and a game's words."""

from typing import BinaryIO

from wordhall.errors import BadInput
from wordhall.games.registry import GAMES, RECORD_FORMATS, RecordFormat
from wordhall.messages import Message
from wordhall.refusals import NotFound
from wordhall.site.analysis import queries
from wordhall.site.analysis.claims import keep_record
from wordhall.site.analysis.meanings import words_of_game
from wordhall.site.analysis.notes import annotated
from wordhall.site.common import Player, Tx
from wordhall.site.consequences import FINAL, Consequences
from wordhall.site.play.access import check_over, own_seat, visible_game
from wordhall.site.play.position import Position
from wordhall.site.play.queries.games import remove_games
from wordhall.site.play.queries.records import lock_records
from wordhall.site.play.views.game import Snapshot, snapshot
from wordhall.site.vocabulary.lists.source import words_named
from wordhall.site.vocabulary.source import SiteWordStore
from wordhall.words.word_list import WordList


def export_record(tx: Tx, game_id: str, player: Player | None) -> tuple[str, str]:
    """The file's name, and its text. It shows every rack."""
    position = visible_game(tx, game_id, player)
    form = _format_of(position.game.kind)
    check_over(position)
    names = position.names_in_record or [
        it.name or "Nobody" for it in snapshot(position, None).seats
    ]
    text = form.write(annotated(tx, position), names)
    return f"{position.game.kind}-{game_id[:8]}.{form.extension}", text


def import_record(tx: Tx, player: Player, kind: str, file: BinaryIO, words: str | None) -> Snapshot:
    """A finished game in the player's history, which is nobody's result until it is claimed."""
    record = _format_of(kind).read(file, SiteWordStore(tx), words)
    return snapshot(keep_record(tx, player, GAMES[kind], record), player)


def record_losses(tx: Tx, player: Player, game_id: str) -> Consequences:
    notes = len(queries.notes_on(tx, _own_record(tx, player, game_id).row.number))
    goes = Message(
        "The game leaves your history and your season. Copies that others have claimed stay.",
        code="record_goes",
    )
    written = Message("Notes that go with it: {count:,}.", code="notes_go", count=notes)
    return Consequences.of([goes, *[written] * bool(notes), FINAL])


def delete_record(tx: Tx, player: Player, game_id: str) -> None:
    """A record has one owner and is never rated, so nobody else's result goes with it."""
    lock_records(tx, player.id)
    remove_games(tx, [_own_record(tx, player, game_id).row.number])


def words_for(
    tx: Tx, player: Player | None, game_id: str | None, name: str | None = None
) -> WordList:
    """A game's list, or else the stored one of this name, or else the site's.

    A game's is given once it is over, or to a program that has a seat in it.
    """
    if not game_id:
        return words_named(tx, name)
    position = visible_game(tx, game_id, player)
    check_over(
        position, unless=any(position.row.seats[it].automatic for it in position.seats_of(player))
    )
    return words_of_game(tx, position, player)


def _own_record(tx: Tx, player: Player, game_id: str) -> Position:
    own_seat(position := visible_game(tx, game_id, player), player)
    if not position.is_record:
        raise BadInput("Only a game that was played elsewhere can be deleted.", code="no_record")
    return position


def _format_of(kind: str) -> RecordFormat:
    if kind not in RECORD_FORMATS:
        raise NotFound("This game has no format for records.", code="no_record")
    return RECORD_FORMATS[kind]

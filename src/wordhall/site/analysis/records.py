"""Game records, the files in which games pass between programs; and a game's words."""

from typing import BinaryIO

from wordhall.games.registry import GAMES, RECORD_FORMATS, RecordFormat
from wordhall.refusals import NotFound
from wordhall.site.analysis.claims import keep_record
from wordhall.site.analysis.meanings import words_of_game
from wordhall.site.analysis.notes import annotated
from wordhall.site.common import Player, Tx
from wordhall.site.play.access import check_over, visible_game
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


def _format_of(kind: str) -> RecordFormat:
    if kind not in RECORD_FORMATS:
        raise NotFound("This game has no format for records.", code="no_record")
    return RECORD_FORMATS[kind]

"""Game records: the files in which games pass between programs."""

from collections.abc import Callable
from typing import BinaryIO

from wordhall.games.context import Context
from wordhall.games.registry import GAMES, RECORD_FORMATS, RecordFormat
from wordhall.hall.play.logs import GameLogs
from wordhall.hall.play.position import Snapshot, snapshot
from wordhall.hall.play.visibility import Visibility
from wordhall.hall.refusals import Forbidden, NotFound
from wordhall.hall.vocabulary.shelf import SiteShelf
from wordhall.store.game_rows import SeatRow
from wordhall.store.players import Player
from wordhall.words.word_list import WordList


class Records:
    def __init__(
        self,
        logs: GameLogs,
        visibility: Visibility,
        shelf: SiteShelf,
        context: Callable[[], Context],
    ) -> None:
        self._logs, self._visibility, self._context = logs, visibility, context
        self._shelf = shelf

    def export(self, game_id: str, player: Player | None) -> tuple[str, str]:
        """The file's name, and its text."""
        position = self._visibility.game(game_id, player)
        form = _format_of(position.game.kind)
        if not position.over:
            raise Forbidden("A record shows every rack, so it comes at the end.", code="in_play")
        names = [seat.name or "Nobody" for seat in snapshot(position, None).seats]
        text = form.write(position.hindsight, names)
        return f"{position.game.kind}-{game_id[:8]}.{form.extension}", text

    def word_list(self, game_id: str, player: Player | None) -> str:
        """The version of a game's list: once it is over, or for a program that has a seat in it."""
        position = self._visibility.game(game_id, player)
        is_program = any(position.row.seats[seat].automatic for seat in position.seats_of(player))
        if not (position.over or is_program):
            raise Forbidden("A game's words can be searched once it ends.", code="in_play")
        if not position.row.header.word_list:
            raise NotFound("That game has no word list.")
        return position.row.header.word_list

    def words_for(self, player: Player | None, game_id: str | None, name: str | None) -> WordList:
        """A game's list, or else the stored one of this name, or else the site's."""
        if game_id:
            return self._shelf.word_list(self.word_list(game_id, player))
        return self._shelf.words_named(name)

    def add(self, player: Player, kind: str, file: BinaryIO, words: str | None) -> Snapshot:
        """A finished game in the player's history, with the player in every seat."""
        context = self._context()
        record, game = _format_of(kind).read(file, context.shelf, words), GAMES[kind]
        seats = [SeatRow(player.id)] * game.seat_count(record.deal)
        game_id = self._logs.create(game, "{}", record.deal, seats, context.now, record.commits)
        return snapshot(self._logs.latest(game_id), player)


def _format_of(kind: str) -> RecordFormat:
    if kind not in RECORD_FORMATS:
        raise NotFound("This game has no format for records.", code="no_record")
    return RECORD_FORMATS[kind]

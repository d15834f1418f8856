"""Backing up and restoring a site. A copy is kept only if each of its games replays."""

from typing import Any

from wordhall.db.backup.transfer import Check, restore_backup, write_backup
from wordhall.errors import BadInput, printable
from wordhall.folders import expand_home
from wordhall.games.interface import Finished
from wordhall.games.protocols import Recorded
from wordhall.games.registry import GAMES
from wordhall.site.play.codec import codec_for
from wordhall.site.play.position import CALLED_OFF
from wordhall.site.upkeep.queries.copies import StoredGame, stored_games

_COUNTED = {
    "games": "games",
    "commits": "moves",
    "players": "players",
    "decks": "decks",
    "named_lists": "lists",
}


def back_up(
    database: str, file: str, *, replacing: bool = False, replay: bool = True
) -> dict[str, int]:
    return _counted(write_backup(database, expand_home(file), _check(replay), replacing))


def restore(file: str, database: str, *, replay: bool = True) -> dict[str, int]:
    return _counted(restore_backup(expand_home(file), database, _check(replay)))


def _counted(rows: dict[str, int]) -> dict[str, int]:
    return {noun: rows.get(table, 0) for table, noun in _COUNTED.items()}


def _check(replay: bool) -> Check:
    return _replay_all if replay else lambda _: None


def _replay_all(copy: Any) -> None:
    for stored in stored_games(copy):
        if fault := _fault_of(stored):
            raise BadInput(
                f"The game {printable(stored.id)} is damaged: {fault}. Nothing was written. "
                "Add --no-replay to copy it as it is."
            )


def _fault_of(stored: StoredGame) -> str | None:
    if list(stored.commits) != list(range(1, stored.version + 1)):
        return f"its log does not lead to version {stored.version}"
    try:
        game = GAMES[stored.kind]
        codec = codec_for(game.shapes)
        deal = codec.deal.validate_json(stored.deal)
        state = game.initial(deal)
        for events in stored.commits.values():
            state = game.fold(state, codec.events.validate_json(events))
        status, seat_count = game.status(state), game.seat_count(deal)
    except Exception:  # rules trust their own logs, so a damaged one can fail in any way
        return "its log cannot be replayed"
    if isinstance(status, Finished):
        possible = [[*status.results], [CALLED_OFF] * seat_count]
        if isinstance(game, Recorded) and game.names_in_record(deal):
            possible.append([game.claimed_result(state, seat) for seat in range(seat_count)])
        agrees = stored.finished and stored.results in possible
    else:
        agrees = not stored.finished and not any(stored.results)
    if not agrees:
        return "its log does not lead to its stored results"
    return None

"""Between games and the store: folding a log into a position, and appending to it."""

import json
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from wordhall.games.context import Instant
from wordhall.games.interface import AnyGame
from wordhall.games.registry import GAMES
from wordhall.hall.codec import codec_for
from wordhall.hall.ids import is_id, new_id
from wordhall.hall.position import Position
from wordhall.hall.refusals import NotFound
from wordhall.store.games import GameStore
from wordhall.store.records import Commit, GameRecord, Header, SeatRecord

_POSITIONS_KEPT = 4096


class GameLogs:
    """Remembers recent positions, so that a move's cost does not grow with the game's length.

    The store is asked for the version every time: other processes may have added to the log.
    """

    def __init__(self, store: GameStore, changed: Callable[[str], None]) -> None:
        self._store, self._changed = store, changed
        self._recent: OrderedDict[str, Position] = OrderedDict()
        self._lock = threading.Lock()

    def create(
        self,
        game: AnyGame,
        options: str,
        deal: Any,
        seats: Sequence[SeatRecord],
        now: Instant,
        played: Sequence[Sequence[Any]] = (),
        *,
        rematch_of: GameRecord | None = None,
        **origin: Any,
    ) -> str:
        """Store a game, with any commits that were `played` elsewhere, and return its id.

        `origin` is the rest of its `Header`.
        """
        codec = codec_for(game.shapes)
        is_chosen = game.is_practice(codec.options.validate_json(options))
        practice = is_chosen or "replay_of" in origin or bool(played)
        encoded = codec.deal.dump_json(deal).decode()
        header = Header(new_id(), game.kind, options, encoded, now, practice=practice, **origin)
        opening = Position(GameRecord(0, header, 0, tuple(seats)), 0, now, deal, game.initial(deal))
        standing = _after(opening, list(chain(*played)), now).standing
        commits = [Commit(n, now, _encode(game, events)) for n, events in enumerate(played, 1)]
        self._store.add(header, seats, standing, rematch_of.number if rematch_of else None, commits)
        if rematch_of:
            self._changed(rematch_of.header.id)
        return header.id

    def take_seat(self, record: GameRecord, player_id: str) -> bool:
        taken = self._store.take_seat(record.number, player_id)
        self._changed(record.header.id)
        return taken

    def commit_by_key(self, position: Position, request_key: str) -> Commit | None:
        commit = self._store.commit_by_key(position.record.number, request_key)
        return commit if commit and commit.version <= position.version else None

    def latest(self, game_id: str) -> Position:
        # Taken before the record, so that it cannot be ahead of it.
        known = self._recent.get(game_id)
        record = self._store.get(game_id) if is_id(game_id) else None
        if record is None:
            raise NotFound("There is no such game.")
        start = replace(known, record=record) if known else _opening(record)
        return self._remember(self.advance(start, record.version))

    def whole_log(self, position: Position) -> dict[str, Any]:
        """The deal and every commit, secrets and all."""
        commits = self._store.commits(position.record.number, 1, position.version)
        steps = [{"at": each.at, "events": json.loads(each.events)} for each in commits]
        return {"deal": position.deal, "commits": steps}

    def earlier(self, position: Position, version: int) -> Position:
        if version == position.version:
            return position
        return self.advance(_opening(position.record), version)

    def advance(self, position: Position, version: int) -> Position:
        """Fold the stored commits up to `version` onto a position."""
        if version == position.version:
            return position
        codec = codec_for(position.game.shapes)
        for commit in self._store.commits(position.record.number, position.version + 1, version):
            position = _after(position, codec.events.validate_json(commit.events), commit.at)
        return position

    def append(
        self,
        position: Position,
        events: Sequence[Any],
        now: Instant,
        request_key: str | None = None,
        request_hash: str | None = None,
    ) -> Position | None:
        """Commit the next version, then announce it. None if the game has moved on meanwhile."""
        after = _after(position, events, now)
        if after.awaits_player and (waiting := after.game.await_player(after.state)):
            events = [*events, *waiting]
            after = _after(position, events, now)
        encoded = _encode(position.game, events)
        commit = Commit(after.version, now, encoded, request_key, request_hash)
        if not self._store.append(position.record.number, commit, after.standing):
            return None
        after = self._remember(after.as_latest())
        self._changed(after.record.header.id)
        return after

    def _remember(self, position: Position) -> Position:
        with self._lock:
            self._recent[position.record.header.id] = position
            self._recent.move_to_end(position.record.header.id)
            if len(self._recent) > _POSITIONS_KEPT:
                self._recent.popitem(last=False)
        return position


def _encode(game: AnyGame, events: Sequence[Any]) -> str:
    return codec_for(game.shapes).events.dump_json(list(events)).decode()


def _opening(record: GameRecord) -> Position:
    game = GAMES[record.header.kind]
    deal = codec_for(game.shapes).deal.validate_json(record.header.deal)
    return Position(record, 0, record.header.created_at, deal, game.initial(deal))


def _after(position: Position, events: Sequence[Any], at: Instant) -> Position:
    state = position.game.fold(position.state, events)
    return replace(position, version=position.version + 1, at=at, state=state)

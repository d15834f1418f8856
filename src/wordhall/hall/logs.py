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
from wordhall.hall.batches import Batches
from wordhall.hall.codec import codec_for
from wordhall.hall.ids import is_id, new_id
from wordhall.hall.position import Position
from wordhall.hall.refusals import NotFound, Unavailable
from wordhall.store.games import GameStore
from wordhall.store.records import Addition, Commit, GameRecord, Header, SeatRecord

_POSITIONS_KEPT = 2048


class GameLogs:
    """Remembers recent positions, so that a move's cost does not grow with the game's length.

    Other processes may have changed a game, so `latest` asks the store, and appending checks.
    """

    def __init__(self, store: GameStore, changed: Callable[[str], None]) -> None:
        self._store, self._changed = store, changed
        self._recent: OrderedDict[str, Position] = OrderedDict()
        self._lock = threading.Lock()
        self.latest_in_group = Batches(self._latest_all)
        self._append_all = Batches(store.append_all)
        # From an outage until the timekeeper has given the games their time back.
        self.clocks_stopped = False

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

    def remembered(self, game_id: str, version: int) -> Position | None:
        """The game, if it was at this version when last seen here. It may have changed since."""
        position = self._recent.get(game_id)
        return position if position and position.version == version else None

    def latest(self, game_id: str) -> Position:
        if isinstance(found := self._latest_all([game_id])[0], Exception):
            raise found
        return found

    def _latest_all(self, game_ids: list[str]) -> list[Position | Exception]:
        # Taken before the records, so that they cannot be ahead of them.
        known = {game_id: self._recent.get(game_id) for game_id in game_ids}
        found: dict[str, Position | Exception] = {}
        for game_id, record in self._store.get_all(list(filter(is_id, known))).items():
            try:
                found[game_id] = self._caught_up(known[game_id], record)
            except Exception as error:  # one damaged game must not fail the others
                found[game_id] = error
        return [found.get(game_id) or NotFound("There is no such game.") for game_id in game_ids]

    def _caught_up(self, known: Position | None, record: GameRecord) -> Position:
        if known and known.record == record:
            return known
        is_behind = known and known.version <= record.version
        start = replace(known, record=record) if known and is_behind else _opening(record)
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

    def append(self, position: Position, events: Sequence[Any], now: Instant) -> Position | None:
        """Commit the next version, then announce it. None if the game has moved on meanwhile."""
        after, addition = _following(position, events, now)
        return self._landed(after) if self._store.append_all([addition])[0] else None

    async def append_in_group(
        self, position: Position, events: Sequence[Any], now: Instant, *request: str | None
    ) -> Position | None:
        """As `append`, in one transaction with all that waits. `request` is a key and a hash."""
        if self.clocks_stopped and position.standing.due_at is not None:
            raise Unavailable("The clocks are stopped while the site recovers. Try again.")
        after, addition = _following(position, events, now, *request)
        return self._landed(after) if await self._append_all(addition) else None

    def _landed(self, position: Position) -> Position:
        self._remember(position)
        self._changed(position.record.header.id)
        return position

    def _remember(self, position: Position) -> Position:
        with self._lock:
            self._recent[position.record.header.id] = position
            self._recent.move_to_end(position.record.header.id)
            if len(self._recent) > _POSITIONS_KEPT:
                self._recent.popitem(last=False)
        return position


def _following(
    position: Position, events: Sequence[Any], now: Instant, *request: str | None
) -> tuple[Position, Addition]:
    after = _after(position, events, now)
    if after.awaits_player and (waiting := after.game.await_player(after.state)):
        events = [*events, *waiting]
        after = _after(position, events, now)
    after = after.as_latest()
    commit = Commit(after.version, now, _encode(position.game, events), *request)
    return after, Addition(position.record, commit, after.standing)


def _encode(game: AnyGame, events: Sequence[Any]) -> str:
    return codec_for(game.shapes).events.dump_json(list(events)).decode()


def _opening(record: GameRecord) -> Position:
    game = GAMES[record.header.kind]
    deal = codec_for(game.shapes).deal.validate_json(record.header.deal)
    return Position(record, 0, record.header.created_at, deal, game.initial(deal))


def _after(position: Position, events: Sequence[Any], at: Instant) -> Position:
    state = position.game.fold(position.state, events)
    return Position(position.record, position.version + 1, at, position.deal, state)

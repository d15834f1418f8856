"""Between games and the store: folding a log into a position, and appending to it."""

import json
import logging
import threading
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from typing import Any

from wordhall.games.context import Instant
from wordhall.games.interface import PATIENCE_SECONDS, AnyGame, Seat, word_list_of
from wordhall.games.registry import GAMES
from wordhall.hall.ids import is_id, new_id
from wordhall.hall.play.codec import codec_for
from wordhall.hall.play.position import Position
from wordhall.hall.refusals import DamagedGame, NotFound
from wordhall.hall.workers.batches import Batches
from wordhall.store.admin_log import Change
from wordhall.store.game_rows import Addition, Commit, GameRow, Header, SeatRow, Seats
from wordhall.store.games import GameStore
from wordhall.store.players import Player
from wordhall.store.shared_deals import DealRow

logger = logging.getLogger(__name__)

_POSITIONS_KEPT = 2048
# In place of a request's hash, on a commit that only says that someone sat down.
_SEATING = "seating"


class GameLogs:
    """Remembers recent positions, so that a move's cost does not grow with the game's length.

    Other processes may have changed a game, so `latest` asks the store, and appending checks.
    """

    def __init__(self, store: GameStore, clock: Callable[[], Instant]) -> None:
        self._store, self._clock = store, clock
        self._recent: OrderedDict[str, Position] = OrderedDict()
        self._lock = threading.Lock()
        self.with_code = store.with_code
        self.latest_in_group = Batches(self.latest_all)
        self._append_all = Batches(store.append_all)

    def create(
        self,
        game: AnyGame,
        options: str,
        deal: Any,
        seats: Sequence[SeatRow],
        now: Instant,
        played: Sequence[Sequence[Any]] = (),
        *,
        rematch_of: GameRow | None = None,
        **origin: Any,
    ) -> str:
        """Store a game, with any commits that were `played` elsewhere, and return its id.

        `origin` is the rest of its `Header`.
        """
        header = _header(game, options, deal, now, "replay_of" in origin or bool(played), origin)
        opening = _dealt(game, header, deal, seats)
        stored_status = _after(opening, list(chain(*played)), now).stored_status
        commits = [Commit(n, now, _encode(game, events)) for n, events in enumerate(played, 1)]
        self._store.add(
            header,
            seats,
            stored_status,
            rematch_of.number if rematch_of else None,
            commits,
            game.join_code(deal),
        )
        return header.id

    def create_attempts(
        self, shared: DealRow, entrants: Sequence[tuple[SeatRow, bool]], now: Instant
    ) -> None:
        """A game of the deal for each seat, with whether it is practice."""
        game = GAMES[shared.kind]
        deal = codec_for(game.shapes).deal.validate_json(shared.deal)
        model = _header(game, shared.options, deal, now, False, {"shared_deal": shared.id})
        attempts = [
            (
                replace(
                    model, id=new_id(), attempt_by=it.player_id, practice=model.practice or again
                ),
                it,
            )
            for it, again in entrants
        ]
        opening = _dealt(game, model, deal, [entrants[0][0]])
        self._store.add_attempts(attempts, _after(opening, [], now).stored_status)

    def take_seats(
        self, position: Position, places: Collection[Seat], player: Player, now: Instant
    ) -> bool:
        """Seat a player, and start any clock. False if the game has moved on."""
        seated, caused = position.with_player(places, player), None
        if not (seated.over or seated.awaits_player):
            waited = enumerate(seated.row.seats if now - position.at > PATIENCE_SECONDS else ())
            away = [place for place, it in waited if it.player_id not in (None, player.id)]
            events = seated.game.welcome_player(seated.state, now, away)
            caused = following(seated, events, now, None, _SEATING)[1] if events else None
        return self._store.take_seats(position.row, places, player.id, caused)

    def has_only_seated_since(self, position: Position, version: int) -> bool:
        """Whether nothing but people sitting down has come after an earlier version."""
        if not 0 < position.version - version <= len(position.row.seats):
            return False
        since = self._store.commits(position.row.number, version + 1, position.version)
        return all(commit.request_hash == _SEATING for commit in since)

    def commit_by_key(self, position: Position, request_key: str) -> Commit | None:
        commit = self._store.commit_by_key(position.row.number, request_key)
        return commit if commit and commit.version <= position.version else None

    def remembered(self, game_id: str, version: int) -> Position | None:
        """The game, if it was at this version when last seen here. It may have changed since."""
        position = self._recent.get(game_id)
        return position if position and position.version == version else None

    def last_seen(self, game_id: str) -> Position | None:
        return self._recent.get(game_id)

    def latest(self, game_id: str) -> Position:
        if isinstance(found := self.latest_all([game_id])[0], Exception):
            raise found
        return found

    def latest_all(self, game_ids: list[str]) -> list[Position | Exception]:
        # Taken before the rows are read, so that they cannot be ahead of them.
        known = {game_id: self._recent.get(game_id) for game_id in game_ids}
        found: dict[str, Position | Exception] = {}
        rows = {key: row for key, it in known.items() if it and (row := self._crowd_row(it))}
        if wanted := [each for each in known if is_id(each) and each not in rows]:
            rows |= self._store.get_all(wanted)
        for game_id, row in rows.items():
            try:
                found[game_id] = self._caught_up(known[game_id], row)
            except DamagedGame as error:
                found[game_id] = error
        return [found.get(game_id) or NotFound("There is no such game.") for game_id in game_ids]

    def _crowd_row(self, known: Position) -> GameRow | None:
        """A crowd's seats are read again only when they have changed."""
        head = self._store.head(known.row.header.id) if known.is_crowd else None
        return (
            replace(known.row, version=head[0]) if head and head[1] == known.row.notices else None
        )

    def _caught_up(self, known: Position | None, row: GameRow) -> Position:
        if known and known.row == row:
            return known
        is_behind = known and known.version <= row.version
        start = replace(known, row=row) if known and is_behind else self._opening(row)
        return self.remember(self.advance(start, row.version))

    def whole_log(self, position: Position) -> dict[str, Any]:
        """The deal and every commit, secrets and all."""
        commits = self._store.commits(position.row.number, 1, position.version)
        with self._replaying(position.row):
            steps = [{"at": each.at, "events": json.loads(each.events)} for each in commits]
        return {"deal": position.deal, "commits": steps}

    def earlier(self, position: Position, version: int) -> Position:
        if version == position.version:
            return position
        return self.advance(self._opening(position.row), version)

    def advance(self, position: Position, version: int) -> Position:
        """Fold the stored commits up to `version` onto a position."""
        if version == position.version:
            return position
        codec = codec_for(position.game.shapes)
        commits = self._store.commits(position.row.number, position.version + 1, version)
        with self._replaying(position.row):
            for commit in commits:
                position = _after(position, codec.events.validate_json(commit.events), commit.at)
            if position.version != version:
                raise LookupError("a commit is missing")
        return position

    def append(self, position: Position, events: Sequence[Any], now: Instant) -> Position | None:
        """Commit the next version, then announce it. None if the game has moved on meanwhile."""
        after, addition = following(position, events, now)
        return self.remember(after) if self._store.append_all([addition])[0] else None

    async def append_in_group(
        self, position: Position, events: Sequence[Any], now: Instant, *request: str | None
    ) -> Position | None:
        """As `append`, in one transaction with all that waits. `request` is a key and a hash."""
        after, addition = following(position, events, now, *request)
        return self.remember(after) if await self._append_all(addition) else None

    def _opening(self, row: GameRow) -> Position:
        with self._replaying(row):
            game = GAMES[row.header.kind]
            deal = codec_for(game.shapes).deal.validate_json(row.header.deal)
            return Position(row, 0, row.header.created_at, deal, game.initial(deal))

    @contextmanager
    def _replaying(self, row: GameRow) -> Iterator[None]:
        """Rules trust their own logs, so a damaged one can fail in any way. It is set aside."""
        try:
            yield
        except Exception:
            text = f"Set aside the game {row.header.id}, whose record is damaged"
            if self._store.set_aside(row.number, Change(self._clock(), "Wordhall", text)):
                logger.error("A damaged game was set aside. The administrators' log names it.")
            raise DamagedGame from None

    def remember(self, position: Position) -> Position:
        with self._lock:
            self._recent[position.row.header.id] = position
            self._recent.move_to_end(position.row.header.id)
            if len(self._recent) > _POSITIONS_KEPT:
                self._recent.popitem(last=False)
        return position


def following(
    position: Position, events: Sequence[Any], now: Instant, *request: str | None
) -> tuple[Position, Addition]:
    after = _after(position, events, now)
    if after.awaits_player and (waiting := after.game.await_player(after.state)):
        events = [*events, *waiting]
        after = _after(position, events, now)
    after = after.as_latest()
    commit = Commit(after.version, now, _encode(position.game, events), *request)
    return after, Addition(position.row, commit, after.stored_status)


def _encode(game: AnyGame, events: Sequence[Any]) -> str:
    return codec_for(game.shapes).events.dump_json(list(events)).decode()


def _after(position: Position, events: Sequence[Any], at: Instant) -> Position:
    state = position.game.fold(position.state, events)
    version = position.version + 1
    news_at = version if position.game.is_news(events) else position.news_at
    return Position(position.row, version, at, position.deal, state, news_at)


def _header(
    game: AnyGame, options: str, deal: Any, now: Instant, is_known: bool, origin: dict[str, Any]
) -> Header:
    """A game is practice if its deal `is_known` to its player, or was chosen by them."""
    codec = codec_for(game.shapes)
    practice = is_known or game.is_practice(codec.options.validate_json(options))
    facts = new_id(), game.kind, options, codec.deal.dump_json(deal).decode(), now
    return Header(*facts, practice=practice, word_list=word_list_of(deal), **origin)


def _dealt(game: AnyGame, header: Header, deal: Any, seats: Sequence[SeatRow]) -> Position:
    row = GameRow(0, header, 0, Seats(seats))
    return Position(row, 0, header.created_at, deal, game.initial(deal))

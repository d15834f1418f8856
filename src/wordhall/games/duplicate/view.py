"""What Duplicate shows. While a turn is open, nothing tells its best play, or anyone's."""

from dataclasses import dataclass
from itertools import chain, islice

from wordhall.games.context import Instant
from wordhall.games.crossword.sheet import BoardTile, RackTile, rack_tile
from wordhall.games.duplicate.dealing import DealtTurn, DuplicateOptions
from wordhall.games.duplicate.plays import DuplicatePlay
from wordhall.games.duplicate.state import DuplicateState, Submitted
from wordhall.games.interface import Onlooker, Seat, Viewer
from wordhall.games.quiz.room import HOST
from wordhall.search.crossword.grid import PREMIUMS
from wordhall.words.tiles import TileSet

_ROOM_PLAYS, _LEADERS = 3, 5


@dataclass(frozen=True)
class Submission:
    """A pass has no `play`. `earned` is null until the turn has closed."""

    play: DuplicatePlay | None
    earned: int | None


@dataclass(frozen=True)
class RoomPlay:
    play: DuplicatePlay
    players: int


@dataclass(frozen=True)
class PlayedTurn:
    """`others` are good plays to learn from, and `room` has the highest that were made.

    Of the `players` then, so many `found` a play as good as the `best`. `yours` is null if you
    gave none, and you were `absent` if you had yet to join.
    """

    number: int
    rack: tuple[RackTile, ...]
    best: DuplicatePlay
    others: tuple[DuplicatePlay, ...]
    room: tuple[RoomPlay, ...]
    players: int
    found: int
    yours: Submission | None
    absent: bool


@dataclass(frozen=True)
class OpenTurn:
    """If it was `redrawn`, the tiles left from the last turn went back into the bag."""

    number: int
    rack: tuple[RackTile, ...]
    redrawn: bool
    deadline: Instant | None
    submitted: int
    yours: Submission | None


@dataclass(frozen=True)
class DuplicateStanding:
    """`percent` is the `total` as a share of the best."""

    seat: Seat
    total: int
    percent: float
    place: int
    is_removed: bool


@dataclass(frozen=True)
class DuplicateView:
    """`board` has the best play of each closed turn, and `best_total` their points.

    `played` has the last of those turns, and at the end all of them. The number of `turns` is null
    while the end of the tiles is still to come. Only a host who does not play has `pin`, `removed`
    and `standings`: the first five, and at the end everyone's.
    """

    options: DuplicateOptions
    tiles: TileSet
    list_title: str | None
    premiums: tuple[str, ...]
    board: tuple[BoardTile, ...]
    turns: int | None
    turn: OpenTurn | None
    played: tuple[PlayedTurn, ...]
    best_total: int
    you: DuplicateStanding | None
    standings: tuple[DuplicateStanding, ...]
    players: int
    locked: bool
    is_host: bool
    pin: str | None
    removed: tuple[Seat, ...]


def show(state: DuplicateState, viewer: Viewer) -> DuplicateView:
    deal, closed = state.deal, len(state.past)
    is_in_front = viewer == HOST and not deal.options.alone
    # Whoever may see a game for one follows its player.
    seat = None if isinstance(viewer, Onlooker) or is_in_front else viewer
    seat = HOST if deal.options.alone else seat
    numbers = range(1 if state.is_over else max(closed, 1), closed + 1)
    is_counted = deal.options.turns or state.is_over or not state.has_more_turns
    return DuplicateView(
        options=deal.options,
        tiles=deal.tiles,
        list_title=deal.list_title,
        premiums=PREMIUMS,
        board=tuple(chain(*(it.best.placed(deal.tiles) for it in deal.turns[:closed]))),
        turns=len(deal.turns) if is_counted else None,
        turn=_open_turn(state, seat) if state.is_open and not state.is_over else None,
        played=tuple(_played_turn(state, number, seat) for number in numbers),
        best_total=state.best_total,
        you=None if seat is None else _standing(state, seat),
        standings=_standings(state) if is_in_front else (),
        players=state.players,
        locked=state.is_locked,
        is_host=viewer == HOST,
        pin=deal.pin if is_in_front and not state.is_over else None,
        removed=tuple(sorted(state.removed)) if is_in_front else (),
    )


def _open_turn(state: DuplicateState, seat: Seat | None) -> OpenTurn:
    tiles, own = state.deal.tiles, None if seat is None else state.submitted[seat]
    return OpenTurn(
        number=len(state.past) + 1,
        rack=_rack(state.turn, tiles),
        redrawn=state.turn.is_redrawn,
        deadline=state.deadline,
        submitted=state.players - len(state.awaited),
        # What it earns could tell that it is the best.
        yours=_submission(own, tiles, None) if own else None,
    )


def _played_turn(state: DuplicateState, number: int, seat: Seat | None) -> PlayedTurn:
    tiles, dealt, closed = state.deal.tiles, state.deal.turns[number - 1], state.past[number - 1]
    own = None if seat is None else closed.submission_of(seat)
    away = sum(it < len(closed.submitted) for it in state.removed)
    # A vulgar word scores, but is not put up in front of the room.
    fit = (it for it in closed.plays if not (it[0].is_vulgar or state.deal.options.alone))
    return PlayedTurn(
        number=number,
        rack=_rack(dealt, tiles),
        best=dealt.best.shown(tiles),
        others=tuple(play.shown(tiles) for play in dealt.others),
        room=tuple(RoomPlay(it.shown(tiles), count) for it, count in islice(fit, _ROOM_PLAYS)),
        players=len(closed.submitted) - away - (not state.plays(HOST)),
        found=sum(count for play, count in closed.plays if play.points >= dealt.best.points),
        yours=_submission(own, tiles, own.earned) if own else None,
        absent=seat is not None and seat >= len(closed.submitted),
    )


def _rack(turn: DealtTurn, tiles: TileSet) -> tuple[RackTile, ...]:
    return tuple(rack_tile(code, tiles) for code in turn.rack)


def _submission(own: Submitted, tiles: TileSet, earned: int | None) -> Submission:
    return Submission(own.play.shown(tiles) if own.play else None, earned)


def _standing(state: DuplicateState, seat: Seat) -> DuplicateStanding:
    total, place = state.last.total_of(seat), state.last.place_of(seat)
    return DuplicateStanding(seat, total, state.percent_of(seat), place, seat in state.removed)


def _standings(state: DuplicateState) -> tuple[DuplicateStanding, ...]:
    playing = filter(state.plays, range(state.seats) if state.past else ())
    ranked = sorted(playing, key=state.last.total_of, reverse=True)
    return tuple(_standing(state, it) for it in ranked[: None if state.is_over else _LEADERS])

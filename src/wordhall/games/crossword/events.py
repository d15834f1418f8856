"""What can happen in a crossword game, here or in an imported record.

A turn's `rack` is what the seat held before it. In a record that may be partial, or null for
unknown, and `drawn` holds only the tiles that are known.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from wordhall.games.context import Instant
from wordhall.games.crossword.board import as_on_rack
from wordhall.games.crossword.dealing import Codes
from wordhall.games.crossword.notation import write_tiles
from wordhall.games.crossword.racks import less, plus
from wordhall.games.crossword.sheet import (
    Adjustment,
    Departure,
    KeptLine,
    LineKind,
    SheetLine,
    Suggestion,
    WordPoints,
    board_tile,
)
from wordhall.games.crossword.state import CrosswordState, Ending, OpenPlay, with_item
from wordhall.games.frozen import replace
from wordhall.games.interface import Seat


@dataclass(frozen=True)
class Played:
    """`tiles` go on `squares`, which count along the rows from 0. The list lacks the `phonies`.

    If a record's `points` were miscounted, `counted` is what they should have been.
    """

    seat: Seat
    rack: Codes | None
    at: str
    word: str
    squares: tuple[int, ...]
    tiles: Codes
    words: tuple[WordPoints, ...]
    points: int
    phonies: tuple[str, ...] = ()
    drawn: Codes = ()
    goes_out: bool = False
    counted: int | None = None
    type: Literal["played"] = "played"

    def apply(self, state: CrosswordState) -> CrosswordState:
        placed = list(zip(self.squares, self.tiles, strict=True))
        line = SheetLine(
            self.seat,
            "play",
            self.points,
            at=self.at,
            word=self.word,
            words=self.words,
            counted=self.counted,
            squares=tuple(board_tile(square, code, state.deal.tiles) for square, code in placed),
        )
        scoreless = tuple(player.scoreless for player in state.players)
        open_play = OpenPlay(
            self.seat, len(state.sheet), self.squares, bytes(self.drawn), self.goes_out, scoreless
        )
        entry = KeptLine(line, _written(self.rack, state), phonies=self.phonies)
        state = _after_turn(state, entry, self.rack, self.tiles, self.drawn)
        return replace(
            _with_scoreless(state, [0] * len(scoreless)),
            squares=_overwritten(state.squares, placed),
            open_play=open_play,
        )


@dataclass(frozen=True)
class Exchanged:
    """`tiles` are those of the `count` that are known."""

    seat: Seat
    rack: Codes | None
    count: int
    tiles: Codes = ()
    drawn: Codes = ()
    type: Literal["exchanged"] = "exchanged"

    def apply(self, state: CrosswordState) -> CrosswordState:
        line = SheetLine(self.seat, "exchange", count=self.count)
        entry = KeptLine(line, _written(self.rack, state), _written(self.tiles, state))
        state = _after_turn(state, entry, self.rack, self.tiles, self.drawn)
        return replace(state, bag=plus(state.bag, self.tiles))


@dataclass(frozen=True)
class Passed:
    """A pass is `forced` when it is the price of a failed challenge."""

    seat: Seat
    rack: Codes | None
    forced: bool = False
    type: Literal["passed"] = "passed"

    def apply(self, state: CrosswordState) -> CrosswordState:
        kind: LineKind = "lost_turn" if self.forced else "pass"
        entry = KeptLine(SheetLine(self.seat, kind), _written(self.rack, state))
        return _after_turn(state, entry, self.rack)


@dataclass(frozen=True)
class Withdrawn:
    """This seat's play comes off the board, and its score changes by `points`."""

    seat: Seat
    points: int
    type: Literal["withdrawn"] = "withdrawn"

    def apply(self, state: CrosswordState) -> CrosswordState:
        line, play = SheetLine(self.seat, "withdrawn", self.points), state.open_play
        if play is None or play.seat != self.seat:
            return state.with_line(KeptLine(line))
        entry, player = state.sheet[play.line], state.players[self.seat]
        struck = replace(entry.public, withdrawn=True, phonies=entry.phonies)
        lifted = as_on_rack(state.squares[square] for square in play.squares)
        rack = plus(less(player.rack, play.drawn), lifted)
        before = play.scoreless_before
        state = replace(
            state.with_player(self.seat, replace(player, rack=rack)),
            squares=_overwritten(state.squares, [(square, 0) for square in play.squares]),
            bag=plus(state.bag, play.drawn),
            sheet=with_item(state.sheet, play.line, replace(entry, public=struck)),
            open_play=None,
            hint_line=None,
        )
        state = _with_scoreless(state, with_item(before, self.seat, before[self.seat] + 1))
        line = replace(line, at=struck.at, word=struck.word, phonies=entry.phonies)
        return state.with_line(KeptLine(line, entry.rack, phonies=entry.phonies))


@dataclass(frozen=True)
class ChallengeFailed:
    """`seat` is the challenger's."""

    seat: Seat
    type: Literal["challenge_failed"] = "challenge_failed"

    def apply(self, state: CrosswordState) -> CrosswordState:
        line = SheetLine(self.seat, "failed_challenge")
        return replace(state.with_line(KeptLine(line)), open_play=None)


@dataclass(frozen=True)
class Adjusted:
    """Points that no turn scored, with the tiles that they count, if any."""

    seat: Seat
    reason: Adjustment
    points: int
    tiles: Codes | None = None
    type: Literal["adjusted"] = "adjusted"

    def apply(self, state: CrosswordState) -> CrosswordState:
        line = SheetLine(self.seat, self.reason, self.points, tiles=_written(self.tiles, state))
        return state.with_line(KeptLine(line))


@dataclass(frozen=True)
class Hinted:
    seat: Seat
    hint: Suggestion
    type: Literal["hinted"] = "hinted"

    def apply(self, state: CrosswordState) -> CrosswordState:
        player = state.players[self.seat]
        state = state.with_player(self.seat, replace(player, hints=player.hints + 1))
        entry = KeptLine(SheetLine(self.seat, "hint"), _written(player.rack, state), hint=self.hint)
        return replace(state.with_line(entry), hint_line=len(state.sheet))


@dataclass(frozen=True)
class Departed:
    """A seat leaves the game, and the `returned` tiles go back into the bag."""

    seat: Seat
    reason: Departure
    returned: Codes = ()
    type: Literal["departed"] = "departed"

    def apply(self, state: CrosswordState) -> CrosswordState:
        player, play = state.players[self.seat], state.open_play
        entry = KeptLine(SheetLine(self.seat, self.reason), _written(player.rack, state))
        state = replace(
            state.with_player(self.seat, replace(player, rack=less(player.rack, self.returned))),
            bag=plus(state.bag, self.returned),
            departures=(*state.departures, (self.seat, self.reason)),
            open_play=None if play and play.seat == self.seat else play,
        ).with_line(entry)
        if self.seat != state.mover:
            return state
        return replace(state, mover=state.seat_after(self.seat), hint_line=None)


@dataclass(frozen=True)
class Annotated:
    """A note on the latest line of the sheet or, before the first, on the game."""

    text: str
    type: Literal["annotated"] = "annotated"

    def apply(self, state: CrosswordState) -> CrosswordState:
        def added_to(note: str | None) -> str:
            return self.text if note is None else f"{note}\n{self.text}"

        if not state.sheet:
            return replace(state, note=added_to(state.note))
        *earlier, last = state.sheet
        line = replace(last.public, note=added_to(last.public.note))
        return replace(state, sheet=(*earlier, replace(last, public=line)))


@dataclass(frozen=True)
class Clocked:
    """The mover is charged `seconds`. The clock runs on from `restart`; null stops it.

    The next turn of each seat that is `away` is not timed.
    """

    seconds: float
    restart: Instant | None
    away: tuple[Seat, ...] = ()
    type: Literal["clocked"] = "clocked"

    def apply(self, state: CrosswordState) -> CrosswordState:
        player = state.players[state.mover]
        charged = replace(player, seconds_used=player.seconds_used + self.seconds)
        state = state.with_player(state.mover, charged)
        return replace(state, clock_started=self.restart, away=state.away.union(self.away))


@dataclass(frozen=True)
class CrosswordEnded:
    """`ranks` gives each seat's place from 1. It is empty for a record that breaks off."""

    ending: Ending
    ranks: tuple[int, ...] = ()
    type: Literal["ended"] = "ended"

    def apply(self, state: CrosswordState) -> CrosswordState:
        closed = replace(state, open_play=None, hint_line=None, clock_started=None)
        return replace(closed, ending=self.ending, ranks=self.ranks)


CrosswordEvent = (
    Played
    | Exchanged
    | Passed
    | Withdrawn
    | ChallengeFailed
    | Adjusted
    | Hinted
    | Departed
    | Annotated
    | Clocked
    | CrosswordEnded
)


def after(state: CrosswordState, events: Iterable[CrosswordEvent]) -> CrosswordState:
    for event in events:
        state = event.apply(state)
    return state


def _after_turn(
    state: CrosswordState, entry: KeptLine, rack: Codes | None, spent: Codes = (), drawn: Codes = ()
) -> CrosswordState:
    """What all turns share. Each counts as scoreless, which a play then undoes."""
    seat = entry.public.seat
    player = state.players[seat]
    kept = less(player.rack if rack is None else bytes(rack), spent)
    player = replace(
        player, rack=plus(kept, drawn), scoreless=player.scoreless + 1, turns=player.turns + 1
    )
    return replace(
        state,
        players=with_item(state.players, seat, player),
        bag=less(state.bag, drawn),
        mover=state.seat_after(seat),
        turns=state.turns + 1,
        away=state.away - {seat},
        open_play=None,
        hint_line=None,
    ).with_line(entry)


def _with_scoreless(state: CrosswordState, counts: Iterable[int]) -> CrosswordState:
    pairs = zip(state.players, counts, strict=True)
    return replace(state, players=tuple(replace(player, scoreless=n) for player, n in pairs))


def _overwritten(squares: bytes, codes: Iterable[tuple[int, int]]) -> bytes:
    changed = bytearray(squares)
    for square, code in codes:
        changed[square] = code
    return bytes(changed)


def _written(codes: Iterable[int] | None, state: CrosswordState) -> str | None:
    return None if codes is None else write_tiles(bytes(sorted(codes)), state.deal.tiles)

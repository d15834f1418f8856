"""How a crossword game ends: the adjustments, the ranks and the results."""

from dataclasses import replace

from wordhall.games.crossword.clock import overtime_penalty
from wordhall.games.crossword.events import (
    Adjusted,
    CrosswordEnded,
    CrosswordEvent,
    Departed,
    after,
)
from wordhall.games.crossword.racks import value_of
from wordhall.games.crossword.sheet import Departure, spelling_shown
from wordhall.games.crossword.state import CrosswordState, Ending
from wordhall.games.interface import Result, Seat
from wordhall.messages import Message
from wordhall.search.crossword.grid import SCORELESS_ROUNDS

HEAD_TO_HEAD = 2
_PLACES = {
    2: Message("Second", code="second"),
    3: Message("Third", code="third"),
    4: Message("Fourth", code="fourth"),
}
_DEPARTURES = {
    "resigned": Message("Resigned", code="resigned"),
    "timed_out": Message("Lost on time", code="lost_on_time"),
}
_SCORES = (
    Message("{standing}, {score} to {others}", code="scores"),
    Message("{standing}, {score} to {others}, with 1 hint", code="scores_with_hint"),
    Message("{standing}, {score} to {others}, with {hints} hints", code="scores_with_hints"),
)


def go_out(state: CrosswordState, seat: Seat) -> list[CrosswordEvent]:
    others = [other for other in state.playing if other != seat]
    left = tuple(code for other in others for code in state.players[other].rack)
    points = value_of(left, state.deal.tiles)
    if len(state.players) == HEAD_TO_HEAD:
        return _end(state, "went_out", [Adjusted(seat, "went_out", 2 * points, left)])
    gained = Adjusted(seat, "went_out", points, left)
    return _end(state, "went_out", [*_racks_left(state, others), gained])


def end_if_stalled(state: CrosswordState) -> list[CrosswordEvent]:
    if any(state.players[seat].scoreless < SCORELESS_ROUNDS for seat in state.playing):
        return []
    return _end(state, "scoreless", _racks_left(state, state.playing))


def departure(state: CrosswordState, seat: Seat, reason: Departure) -> Departed:
    """The seat's tiles go back into the bag if play goes on."""
    plays_on = len(state.playing) > HEAD_TO_HEAD
    return Departed(seat, reason, tuple(state.players[seat].rack) if plays_on else ())


def depart(state: CrosswordState, seat: Seat, reason: Departure) -> list[CrosswordEvent]:
    departed = departure(state, seat, reason)
    state = departed.apply(state)
    return [departed, *(end_if_stalled(state) if state.playing[1:] else _end(state, reason, []))]


def ranks_of(state: CrosswordState) -> tuple[int, ...]:
    """By score, with equals sharing a place; then those who left, the first to leave last."""
    stayed = {seat: (len(state.players), state.players[seat].score) for seat in state.playing}
    merits = stayed | {seat: (order, 0) for order, (seat, _) in enumerate(state.departures)}
    return tuple(
        1 + sum(other > merits[seat] for other in merits.values()) for seat in sorted(merits)
    )


def result_of(state: CrosswordState, seat: Seat) -> Result:
    player, lines = state.players[seat], (entry.public for entry in state.sheet)
    plays = [ln for ln in lines if ln.seat == seat and ln.kind == "play" and not ln.withdrawn]
    best = max(plays, key=lambda line: line.points, default=None)
    standing, tiles = _standing(state, seat), state.deal.tiles
    others = [each.score for n, each in enumerate(state.players) if n != seat]
    summary = _SCORES[min(player.hints, 2)].with_values(
        {
            "standing": standing.summary,
            "score": player.score,
            "others": others,
            "hints": player.hints,
        }
    )
    if state.deal.imported:
        # Whoever imported it may have been any of its players, or none.
        named = zip(state.deal.names, state.players, strict=False)
        scores = [f"{name} {each.score}" for name, each in named]
        summary = Message("A record: {scores}", code="record", scores=scores)
    return Result(
        "finished" if state.deal.imported else standing.outcome,
        summary,
        player.score,
        best_word=tiles.write(spelling_shown(best.word, tiles)) if best and best.word else None,
        best_points=best.points if best else None,
    )


def claimed_result(state: CrosswordState, seat: Seat) -> Result:
    """A record's result for someone who says that they sat here. One that breaks off has none."""
    result, standing = result_of(state, seat), _standing(state, seat)
    if not state.ranks:
        return replace(result, score=None)
    others = [other for other in range(len(state.players)) if other != seat]
    summary = Message(
        "{standing}, {score} to {others}, against {names}",
        code="scores_against",
        standing=standing.summary,
        score=state.players[seat].score,
        others=[state.players[other].score for other in others],
        names=[state.deal.names[other] for other in others],
    )
    return replace(result, outcome=standing.outcome, summary=summary)


def _standing(state: CrosswordState, seat: Seat) -> Result:
    if not state.ranks:
        return Result("finished", Message("Record ended", code="record_ended"))
    if reason := dict(state.departures).get(seat):
        return Result("lost", _DEPARTURES[reason])
    if (rank := state.ranks[seat]) == 1:
        if state.ranks.count(1) > 1:
            return Result("tied", Message("Tied", code="tied"))
        return Result("won", Message("Won", code="won"))
    return Result(
        "lost", Message("Lost", code="lost") if rank == len(state.ranks) else _PLACES[rank]
    )


def _racks_left(state: CrosswordState, seats: list[Seat]) -> list[Adjusted]:
    racks = {seat: tuple(state.players[seat].rack) for seat in seats}
    tiles = state.deal.tiles
    return [Adjusted(n, "rack_left", -value_of(rack, tiles), rack) for n, rack in racks.items()]


def _end(state: CrosswordState, ending: Ending, racks: list[Adjusted]) -> list[CrosswordEvent]:
    penalties = {seat: overtime_penalty(state, seat) for seat in range(len(state.players))}
    adjustments = racks + [Adjusted(n, "overtime", -lost) for n, lost in penalties.items() if lost]
    return [*adjustments, CrosswordEnded(ending, ranks_of(after(state, adjustments)))]

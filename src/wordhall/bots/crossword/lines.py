"""Lines of moves tried from a position, and games entered turn by turn."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordhall.errors import BadInput, IllegalMove, TooLarge
from wordhall.games.crossword.lexicons import distribution_of
from wordhall.games.crossword.moves import Exchange, Pass, Place, Play
from wordhall.games.crossword.notation import read_move, write_tiles
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.games.crossword.racks import held_after, value_of
from wordhall.games.crossword.typed import read_typed, write_typed
from wordhall.search.crossword.grid import RACK_SIZE, SCORELESS_ROUNDS

_LONGEST = 150
_WITHDRAWN = "--"
_RULING = re.compile(rf"{_WITHDRAWN}|\+[0-9]{{1,2}}")


@dataclass(frozen=True)
class Step:
    """A move, as text or as loose tiles, from this `rack` if the line so far does not give one."""

    move: str | Place
    rack: str | None = None


@dataclass(frozen=True)
class TakenStep:
    """A `phony` is let stand, as it may be on a real board."""

    move: str
    rack: str
    score: int
    phony: bool


@dataclass(frozen=True)
class Leftover:
    """Points for the `tiles` left at the end. `seat` counts from the player who would move next."""

    seat: int
    tiles: str
    points: int
    went_out: bool


@dataclass(frozen=True)
class Line:
    """Where some steps lead, and what they were. If they end the game, it counts `leftovers`."""

    position: CrosswordPosition
    steps: tuple[TakenStep, ...]
    over: bool
    leftovers: tuple[Leftover, ...]


def follow(position: CrosswordPosition, steps: Sequence[Step], rack: str | None) -> Line:
    if len(steps) > _LONGEST:
        raise TooLarge("A line has at most {most} moves.", most=_LONGEST)
    taken, over, before = list[TakenStep](), False, position
    # A rack may be given in part, or not at all, so only counting tells who has gone out.
    held = held_before = _rack_sizes(position)
    for number, step in enumerate(steps, 1):
        try:
            if isinstance(step.move, str) and _RULING.fullmatch(step.move.strip()):
                made, position = _rule_on(taken, before, position, step.move.strip())
            elif over:
                raise BadInput("The game is over.")
            else:
                before, held_before = _holding(position, step.rack, held), held
                made, position = _take(before, step.move)
        except (BadInput, IllegalMove) as error:
            if number == len(steps):
                raise BadInput(error.message, code=error.code, field="line") from None
            raise BadInput(
                "Move {number}: {cause}", code=error.code, field="line", number=number, cause=error
            ) from None
        if made.move == _WITHDRAWN:
            taken[-1] = replace(taken[-1], phony=False)
        taken.append(made)
        played = before.board.squares.count(0) - position.board.squares.count(0)
        held = (*held_before[1:], held_after(held_before[0], played, before.bag))
        over = held[-1] <= 0 or position.scoreless >= SCORELESS_ROUNDS * len(held)
    position = _holding(position, rack, held)
    leftovers = _leftovers(position, held) if over else ()
    for each in leftovers:
        position = _rewarded(position, each.seat, each.points)
    return Line(position, tuple(taken), over, leftovers)


def _rack_sizes(start: CrosswordPosition) -> tuple[int, ...]:
    if start.is_open_ending:
        return len(start.rack_codes), len(start.unseen_codes)
    if (turned := _turned(start)).is_open_ending:
        return len(turned.unseen_codes), len(turned.rack_codes)
    return (RACK_SIZE,) * len(start.racks)


def _turned(position: CrosswordPosition) -> CrosswordPosition:
    return replace(position, racks=position.racks[::-1])


def _holding(
    position: CrosswordPosition, rack: str | None, held: tuple[int, ...]
) -> CrosswordPosition:
    """With the bag empty, a rack that is not given is whatever the other player does not hold."""
    if rack:
        given = position.with_rack(rack)
        if len(given.rack_codes) >= held[0]:
            return given
        # Part of a rack tells nothing of the other.
        return replace(position, racks=(given.rack_codes, *position.racks[1:]))
    other = _turned(position)
    if other.is_open_ending and len(other.rack_codes) == held[-1]:
        return replace(position, racks=(other.unseen_codes, other.rack_codes))
    return position


def _take(position: CrosswordPosition, given: str | Place) -> tuple[TakenStep, CrosswordPosition]:
    move = read_move(given) if isinstance(given, str) else given
    if isinstance(move, Exchange) and re.fullmatch("[1-7]", move.tiles):
        # Only the number is known, and any such tiles lead to the same position.
        some = (position.rack_codes or position.unseen_codes)[: int(move.tiles)]
        after = position.after(Exchange(write_tiles(some, position.board.tiles)))
        return TakenStep(str(move), position.rack, 0, phony=False), after
    if isinstance(move, Exchange | Pass):
        return TakenStep(str(move), position.rack, 0, phony=False), position.after(move)
    board, rack = position.board, position.rack_codes
    placement = board.read(read_typed(board, move, rack) if isinstance(move, Play) else move)
    play = write_typed(board, placement, rack)
    after = position.after(play, any_words=True)
    return TakenStep(
        str(play), position.rack, position.score(play), not position.is_legal(play)
    ), after


def _rule_on(
    taken: Sequence[TakenStep], before: CrosswordPosition, now: CrosswordPosition, ruling: str
) -> tuple[TakenStep, CrosswordPosition]:
    """What a challenge did to the last play: took it off the board, or earned it points."""
    if now.board == before.board or _RULING.fullmatch(taken[-1].move):
        raise BadInput("{ruling} comes straight after a play that was challenged.", ruling=ruling)
    if ruling == _WITHDRAWN:
        return TakenStep(ruling, taken[-1].rack, -taken[-1].score, False), before.after(Pass())
    return TakenStep(ruling, "", int(ruling), False), _rewarded(now, -1, int(ruling))


def _rewarded(position: CrosswordPosition, seat: int, points: int) -> CrosswordPosition:
    scores = list(position.scores)
    scores[seat] += points
    return replace(position, scores=tuple(scores))


def _leftovers(end: CrosswordPosition, held: tuple[int, ...]) -> tuple[Leftover, ...]:
    """Going out earns twice the other rack. After scoreless turns, each loses their own."""
    tiles = end.board.tiles
    if held[-1] <= 0:
        left = replace(end, racks=(b"", b"")).unseen_codes
        gain = Leftover(-1, write_tiles(left, tiles), 2 * value_of(left, tiles), went_out=True)
        return (gain,) if len(held) == 2 and 0 < len(left) <= RACK_SIZE else ()
    if tuple(map(len, end.racks)) != held:
        return ()
    return tuple(
        Leftover(seat, write_tiles(rack, tiles), -value_of(rack, tiles), went_out=False)
        for seat, rack in enumerate(end.racks)
    )


def record_of(start: CrosswordPosition, line: Line) -> str | None:
    """GCG, for a line that begins a game for two."""
    if not line.steps or any(start.board.squares) or start.scores != (0, 0):
        return None
    lines, totals = ["#player1 first First player", "#player2 second Second player"], [0, 0]
    if distribution := distribution_of(start.board.tiles):
        lines.append(f"#tile-distribution {distribution}")

    def add(seat: int, event: str, points: int) -> None:
        totals[seat] += points
        lines.append(f">{('first', 'second')[seat]}: {event} {points:+} {totals[seat]}")

    seat = 1
    for step in line.steps:
        seat = seat if _RULING.fullmatch(step.move) else 1 - seat
        move = "(challenge)" if step.move.startswith("+") else step.move
        add(seat, f"{step.rack} {move}", step.score)
    for each in line.leftovers:
        rack = "" if each.went_out else each.tiles
        add((seat + 1 + each.seat) % 2, f"{rack} ({each.tiles})", each.points)
    return "\n".join(lines) + "\n"

"""Lines of moves tried from a position, and games entered turn by turn."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordhall.errors import BadInput, IllegalMove, TooLarge
from wordhall.games.crossword.moves import Exchange, Pass, Place, Play
from wordhall.games.crossword.notation import read_move, write_tiles
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.games.crossword.racks import value_of
from wordhall.search.crossword.grid import BLANKS, RACK_SIZE, SCORELESS_ROUNDS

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


def follow(
    position: CrosswordPosition, steps: Sequence[Step], rack: str | None
) -> tuple[CrosswordPosition, tuple[TakenStep, ...], bool]:
    """Where the steps lead, what they were, and whether they end the game."""
    if len(steps) > _LONGEST:
        raise TooLarge(f"A line has at most {_LONGEST} moves.")
    taken, over, before = list[TakenStep](), False, position
    for number, step in enumerate(steps, 1):
        try:
            if isinstance(step.move, str) and _RULING.fullmatch(step.move.strip()):
                made, after = _rule_on(taken, before, position, step.move.strip())
            elif over:
                raise BadInput("The game is over.")
            else:
                before = position = _holding(position, step.rack)
                made, after = _take(position, step.move)
        except (BadInput, IllegalMove) as error:
            place = "" if number == len(steps) else f"Move {number}: "
            raise BadInput(f"{place}{error}", code=error.code, field="line") from None
        if made.move == _WITHDRAWN:
            taken[-1] = replace(taken[-1], phony=False)
        taken.append(made)
        went_out = not before.bag and after.board != before.board and not after.racks[-1]
        went_out &= bool(before.rack_codes)
        over = went_out or after.scoreless >= SCORELESS_ROUNDS * len(after.scores)
        position = after
    if over:
        position = _rewarded(position, _going_out(position)[1])
    return _holding(position, rack), tuple(taken), over


def _holding(position: CrosswordPosition, rack: str | None) -> CrosswordPosition:
    """With the bag empty, a rack that is not given is whatever the other player does not hold."""
    if rack:
        return position.with_rack(rack)
    other = replace(position, racks=position.racks[::-1])
    if not position.rack_codes and other.is_open_ending:
        return replace(position, racks=(other.unseen_codes, other.rack_codes))
    return position


def _take(position: CrosswordPosition, given: str | Place) -> tuple[TakenStep, CrosswordPosition]:
    move = read_move(given) if isinstance(given, str) else given
    if isinstance(move, Exchange) and re.fullmatch("[1-7]", move.tiles):
        # Only the number is known, and any such tiles lead to the same position.
        some = (position.rack_codes or position.unseen_codes)[: int(move.tiles)]
        after = position.after(Exchange(write_tiles(some, position.board.tiles)))
        return TakenStep(str(move), position.rack, 0, phony=False), after
    if isinstance(move, Play) and move.word.islower() and len(move.word) > BLANKS:
        # They cannot all be blanks.
        move = Play(move.at, move.word.upper())
    after = position.after(move, any_words=True)
    if isinstance(move, Exchange | Pass):
        return TakenStep(str(move), position.rack, 0, phony=False), after
    scored = position.board.score(position.board.read(move))
    play = str(Play(scored.at, scored.word))
    return TakenStep(play, position.rack, scored.score, not position.is_legal(move)), after


def _rule_on(
    taken: Sequence[TakenStep], before: CrosswordPosition, now: CrosswordPosition, ruling: str
) -> tuple[TakenStep, CrosswordPosition]:
    """What a challenge did to the last play: took it off the board, or earned it points."""
    if now.board == before.board or _RULING.fullmatch(taken[-1].move):
        raise BadInput(f"{ruling} comes straight after a play that was challenged.")
    if ruling == _WITHDRAWN:
        return TakenStep(ruling, taken[-1].rack, -taken[-1].score, False), before.after(Pass())
    return TakenStep(ruling, "", int(ruling), False), _rewarded(now, int(ruling))


def _rewarded(position: CrosswordPosition, points: int) -> CrosswordPosition:
    """With more points for the player who has just moved."""
    return replace(position, scores=(*position.scores[:-1], position.scores[-1] + points))


def _going_out(end: CrosswordPosition) -> tuple[bytes, int]:
    """The tiles that the other player is left with, and what they earn, if a player went out."""
    left = b"" if end.scoreless else replace(end, racks=(b"", b"")).unseen_codes
    return (left, 2 * value_of(left, end.board.tiles)) if len(left) <= RACK_SIZE else (b"", 0)


def record_of(
    start: CrosswordPosition, line: Sequence[TakenStep], end: CrosswordPosition | None
) -> str | None:
    """GCG, for a line that begins a game for two. `end` is its last position, if it is over."""
    if not line or any(start.board.squares) or start.scores != (0, 0):
        return None
    lines, totals = ["#player1 first First player", "#player2 second Second player"], [0, 0]
    seat = 1
    for step in line:
        seat = seat if _RULING.fullmatch(step.move) else 1 - seat
        totals[seat] += step.score
        name, move = ("first", "second")[seat], step.move
        move = "(challenge)" if move.startswith("+") else move
        lines.append(f">{name}: {step.rack} {move} {step.score:+} {totals[seat]}")
    left, points = _going_out(end) if end else (b"", 0)
    if left:
        tiles = write_tiles(left, start.board.tiles)
        lines.append(f">{name}: ({tiles}) {points:+} {totals[seat] + points}")
    return "\n".join(lines) + "\n"

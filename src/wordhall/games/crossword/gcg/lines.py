"""The events of a GCG file as they are written, before any tile set or board has a say."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from unicodedata import category

from wordhall.errors import BadInput, IllegalMove
from wordhall.games.crossword.moves import Exchange, Pass, Play
from wordhall.games.crossword.notation import read_move
from wordhall.games.crossword.sheet import LineKind
from wordhall.games.interface import Seat
from wordhall.messages import Message

LABELS: dict[str, LineKind] = {
    "challenge": "challenge_bonus",
    "time": "overtime",
    "adjustment": "adjustment",
}
"""What may stand in round brackets, besides tiles."""

OWN_PRAGMAS: dict[str, LineKind] = {
    "wordhall-failed-challenge": "failed_challenge",
    "wordhall-hint": "hint",
    "wordhall-resigned": "resigned",
    "wordhall-timed-out": "timed_out",
}
"""GCG has no event for these lines of a sheet. Other programs refuse a pragma that is new, so
each is written inside a note. Release 0.1 wrote them bare."""

RULE_PRAGMA, LIST_PRAGMA = "wordhall-challenge-rule", "wordhall-list"
HANDICAP_PRAGMA, FINISHED_PRAGMA = "wordhall-handicap", "wordhall-finished"
RACK_PRAGMAS = tuple(f"wordhall-rack{number}" for number in range(1, 5))
OWN_FACTS = (
    *OWN_PRAGMAS,
    *RACK_PRAGMAS,
    RULE_PRAGMA,
    LIST_PRAGMA,
    HANDICAP_PRAGMA,
    FINISHED_PRAGMA,
)
TURNS = ("play", "exchange", "pass")

# Word processors replace hyphens.
_DASHES = str.maketrans({"\N{MINUS SIGN}": "-", "\N{EN DASH}": "-", "\N{EM DASH}": "--"})
_RACK = re.compile(r"[^-+(0-9][^0-9]*")
_POINTS = re.compile(r"\+?(-?[0-9]{1,6})")
_MOVES = Message("a play (8D WORD), an exchange (-ABC), a pass (-), a withdrawal (--) or (TILES)")


@dataclass(frozen=True)
class EventLine:
    """`tiles` are those that an adjustment counts. Wordhall's own pragmas state no `total`."""

    number: int
    seat: Seat
    kind: LineKind
    rack: str | None = None
    move: Play | Exchange | Pass | None = None
    count: int | None = None  # of an exchange whose tiles are unknown
    tiles: str | None = None
    points: int = 0
    total: int | None = None
    note: str = ""

    def tiles_named(self) -> str:
        word = self.move.word if isinstance(self.move, Play) else ""
        exchanged = self.move.tiles if isinstance(self.move, Exchange) else ""
        return f"{self.rack or ''}{word}{exchanged}{self.tiles or ''}"


class BadLine(BadInput):
    code = "bad_record"
    line: int
    cause: Message


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Whatever is refused inside is the fault of this line."""
    try:
        yield
    except (BadInput, IllegalMove) as error:
        fault = BadLine("Line {line}: {cause}", line=number, cause=error)
        fault.line, fault.cause = number, error.shown
        raise fault from None


def one_line(text: str) -> str:
    return " ".join("".join(" " if category(c) in ("Cc", "Cs") else c for c in text).split())


def expected(wanted: Message, found: str) -> BadInput:
    if not found:
        return BadInput("Expected {wanted}, but the line ends.", wanted=wanted)
    return BadInput("Expected {wanted}, not {found:quoted}.", wanted=wanted, found=found)


def read_event(number: int, seat: Seat, text: str) -> EventLine:
    """`text` follows `>NICK:`. Words after the total are passed over."""
    fields = text.translate(_DASHES).replace("+ ", "+").split()
    rack = _take(fields) if fields and _RACK.fullmatch(fields[0]) else None
    line = _read_middle(EventLine(number, seat, "pass", rack), fields)
    points = _number(_take(fields), Message("the points, such as +24"))
    total = _number(_take(fields), Message("the total after the points"))
    if line.kind == "went_out" and (points < 0 or (rack and not points)):
        line = replace(line, kind="rack_left", rack=line.tiles)
    return replace(line, points=points, total=total)


def read_own_pragma(number: int, seat: Seat, kind: LineKind, fields: list[str]) -> EventLine:
    """`fields` follow the nickname: the rack if it is known, and then a hint's move."""
    rack = _take(fields) if fields and _RACK.fullmatch(fields[0]) else None
    move = read_move(" ".join(fields)) if kind == "hint" else None
    return EventLine(number, seat, kind, rack, move)


def _read_middle(line: EventLine, fields: list[str]) -> EventLine:
    first = _take(fields)
    if first == "-":
        return line
    if first == "--":
        return replace(line, kind="withdrawn")
    if re.fullmatch("-[0-9]", first):
        return replace(line, kind="exchange", count=int(first[1]))
    if first.startswith("-"):
        return replace(line, kind="exchange", move=Exchange(first[1:]))
    if first.startswith("(") and first.endswith(")"):
        inside = first[1:-1]
        # In capitals, TIME is four tiles.
        if inside != "TIME" and inside.lower() in LABELS:
            return replace(line, kind=LABELS[inside.lower()])
        return replace(line, kind="went_out", tiles=inside)
    if not re.fullmatch(r"[0-9]+\w|\w[0-9]+", first):
        raise expected(_MOVES, first)
    word = _take(fields)
    if not word or _POINTS.fullmatch(word):
        raise expected(Message("a word after {square:quoted}", square=first), word)
    # Some programs put the tiles played through in round brackets.
    return replace(line, kind="play", move=Play(first, re.sub("[()]", "", word)))


def _take(fields: list[str]) -> str:
    return fields.pop(0) if fields else ""


def _number(field: str, wanted: Message) -> int:
    if match := _POINTS.fullmatch(field):
        return int(match[1])
    raise expected(wanted, field)

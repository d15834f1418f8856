"""A division as tsh's `.t` file: for each player, `Name rating opponents…; scores…; p12 firsts…`.

An opponent is a player's place in the file, from 1. With opponent 0 the score is a spread: 50 for
a bye or a win by forfeit, -50 for a loss by one, and 0 for a round that was missed.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from wordhall.errors import BadInput, TooLarge
from wordhall.tournaments.pairings import BYE, MOST_PLAYERS, MOST_ROUNDS, SCORES, Paired, Pairing

_NUMBER = re.compile(r"[-+]?[0-9]{1,6}")
_Turn = tuple[int, int | None, int]
"""A player's opponent and score in one round, and 1 if they went first or 2 if second."""


@dataclass(frozen=True)
class Entry:
    """Pairings name a player by their `key`. One who has no rating has 0."""

    key: str
    name: str
    rating: int


@dataclass(frozen=True)
class _Line:
    number: int
    entry: Entry
    turns: list[_Turn]

    def turn(self, index: int) -> _Turn | None:
        return self.turns[index] if index < len(self.turns) else None


def write_division(entries: Sequence[Entry], pairings: Sequence[Pairing]) -> Iterator[str]:
    """The file has no gap for a result that is missing from an earlier round: that is no game."""
    places = {it.key: place for place, it in enumerate(entries, 1)}
    latest = max((it.round for it in pairings if it.has_result), default=0)
    kept = [it for it in pairings if it.scores or it.round >= latest]
    found = {(player, it.round): it for it in kept for player in it.players}
    rounds = range(1, max((it.round for it in kept), default=0) + 1)
    for entry in entries:
        turns = [_turn(found.get((entry.key, it)), entry.key, places) for it in rounds]
        scores = [score for _, score, _ in takewhile(lambda turn: turn[1] is not None, turns)]
        while len(turns) > len(scores) and turns[-1] == (0, 0, 0):
            turns.pop()
        parts = (
            [_written_name(entry.name), entry.rating, *(turn[0] for turn in turns)],
            scores,
            ["p12", *(turn[2] for turn in turns)],
        )
        yield "; ".join(" ".join(map(str, part)) for part in parts) + "\n"


def read_division(text: Iterable[str]) -> tuple[list[Entry], list[Pairing]]:
    """From a file's lines. Raises `BadInput`, naming the first line that is at fault."""
    lines: list[_Line] = []
    for number, line in enumerate(text, 1):
        if (line := line.strip()) and not line.startswith("#"):
            if len(lines) == MOST_PLAYERS:
                raise TooLarge("A tournament has at most {most} players.", most=MOST_PLAYERS)
            lines.append(_read_line(number, line, str(len(lines) + 1)))
    if not lines:
        raise BadInput("This file has no players.")
    rounds = range(max(len(line.turns) for line in lines))
    found = (_pairing(lines, place, index) for index in rounds for place in range(len(lines)))
    return [line.entry for line in lines], [each for each in found if each]


def unwritten(pairings: Iterable[Paired], read: Iterable[Pairing]) -> list[Paired]:
    """Those that a file could not hold as they are, and that it agrees with as far as it can."""
    found = {(it.round, player): it for it in read for player in it.players}

    def agrees(pairing: Pairing, player: str) -> bool:
        if (theirs := found.get((pairing.round, player))) is None:
            return not pairing.spread_of(player)
        return theirs.is_bye and theirs.spread_of(player) == pairing.spread_of(player)

    no_games = (it for it in pairings if it.forfeit or not it.has_result)
    return [it for it in no_games if all(agrees(it, player) for player in it.players)]


def _turn(pairing: Pairing | None, player: str, places: dict[str, int]) -> _Turn:
    if pairing is None:
        return 0, 0, 0
    if pairing.is_bye or pairing.forfeit:
        return 0, pairing.spread_of(player), 0
    seat = pairing.players.index(player)
    return places[pairing.players[1 - seat]], pairing.scores and pairing.scores[seat], seat + 1


def _written_name(name: str) -> str:
    """A name cannot hold a semicolon, begin a comment, or end in what might be its rating."""
    name = name.replace(";", ",").lstrip("# ") or "?"
    return f"{name}." if name[-1].isdigit() else name


def _read_name(written: str) -> str:
    family, comma, given = re.sub(r"(?<=\d)\.$", "", written).partition(",")
    return f"{given} {family}".strip() if comma else family


def _read_line(number: int, line: str, key: str) -> _Line:
    head, scores, *extras = (part.split() for part in f"{line};".split(";"))
    numbers = [*takewhile(_NUMBER.fullmatch, reversed(head))][::-1]
    name = " ".join(head[: len(head) - len(numbers)])
    if not (name and numbers and all(map(_NUMBER.fullmatch, scores))):
        raise BadInput(
            "Line {line} is not a name, a rating and opponents, then a semicolon and scores.",
            line=number,
        )
    rating, *opponents = map(int, numbers)
    if len(opponents) > MOST_ROUNDS:
        raise TooLarge("A tournament has at most {most} rounds.", most=MOST_ROUNDS)
    if len(scores) > len(opponents):
        raise BadInput("Line {line} has more scores than opponents.", line=number)
    if strange := [it for it in map(int, scores) if it not in SCORES]:
        raise BadInput("Line {line} has a score of {score}.", line=number, score=strange[0])
    starts = next((each[1:] for each in extras if each[:1] == ["p12"]), [])
    turns = [
        (opponent, int(scores[at]) if at < len(scores) else None, 1 + (starts[at:][:1] == ["2"]))
        for at, opponent in enumerate(opponents)
    ]
    return _Line(number, Entry(key, _read_name(name), max(rating, 0)), turns)


def _pairing(lines: Sequence[_Line], place: int, index: int) -> Pairing | None:
    """A game is on both its players' lines, and is taken from that of the one who went first."""
    own = lines[place]
    if (turn := own.turn(index)) is None:
        return None
    opponent, score, start = turn
    if opponent == 0:
        spread = BYE if score is None else (score, 0)
        return None if score == 0 else Pairing(index + 1, own.entry.key, None, spread)
    is_listed = 0 < opponent <= len(lines) and opponent != place + 1
    theirs = lines[opponent - 1].turn(index) if is_listed else None
    if theirs is None or theirs[0] != place + 1:
        raise BadInput(
            "Line {line} has opponent {opponent} in round {round}, whose own line does not agree.",
            line=own.number,
            opponent=opponent,
            round=index + 1,
        )
    if score is None and theirs[1] is not None:
        raise BadInput(
            "Line {line} has no score for round {round}, though the opponent has one.",
            line=own.number,
            round=index + 1,
        )
    if (start, place) > (theirs[2], opponent - 1):
        return None
    scores = None if score is None or theirs[1] is None else (score, theirs[1])
    return Pairing(index + 1, own.entry.key, lines[opponent - 1].entry.key, scores)

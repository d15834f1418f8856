"""A GCG file's lines, sorted into players, events and notes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import get_args
from unicodedata import normalize

from wordhall.errors import BadInput, TooLarge
from wordhall.games.crossword.dealing import PLAYERS, ChallengeRule
from wordhall.games.crossword.gcg.lines import (
    FINISHED_PRAGMA,
    HANDICAP_PRAGMA,
    LIST_PRAGMA,
    OWN_FACTS,
    OWN_PRAGMAS,
    RULE_PRAGMA,
    TURNS,
    EventLine,
    at_line,
    expected,
    read_event,
    read_own_pragma,
)
from wordhall.games.crossword.handicaps import Handicap, read_handicap
from wordhall.games.interface import Seat
from wordhall.messages import Message

# Several times the longest game that the rules allow to be played in earnest.
_MOST_EVENTS = 2000
LONGEST_NAME, LONGEST_TITLE = 100, 200
_RULES: dict[str, ChallengeRule] = {rule: rule for rule in get_args(ChallengeRule)}
_UNMARKED_EVENT = re.compile(r"(\S+): .* [+-][0-9]+ -?[0-9]+")


@dataclass(frozen=True)
class Participant:
    nickname: str
    name: str


@dataclass
class Transcript:
    """`last_racks` are what `#rack1` and its like say after a seat's last turn, by line number.

    A game `is_finished` if its scores are final although no tiles left were counted.
    """

    players: dict[Seat, Participant] = field(default_factory=dict)
    events: list[EventLine] = field(default_factory=list)
    last_racks: dict[Seat, tuple[int, str]] = field(default_factory=dict)
    title: str | None = None
    note: str = ""
    tile_set: str | None = None
    lexicon: str | None = None
    challenge: ChallengeRule | None = None
    handicaps: dict[Seat, Handicap] = field(default_factory=dict)
    is_finished: bool = False


def read_transcript(lines: Iterable[str]) -> Transcript:
    reader = _Reader()
    texts = [" ".join(normalize("NFC", line).split()) for line in lines]
    numbered = [(number, text) for number, text in enumerate(texts, 1) if text]
    header = list(takewhile(lambda line: not line[1].startswith(">"), numbered))
    # MAGPIE moves descriptions above the players, whom our own facts name.
    header.sort(key=lambda line: line[1].startswith("#description wordhall-"))
    for number, text in (*header, *numbered[len(header) :]):
        with at_line(number):
            reader.read(number, text)
        if len(reader.found.events) > _MOST_EVENTS:
            raise TooLarge("The record is past the limit of {most:,} events.", most=_MOST_EVENTS)
    return reader.finish()


class _Reader:
    def __init__(self) -> None:
        self.found = Transcript()
        self._has_player_pragmas = False
        self._notes: list[list[str]] = [[]]  # the game's, and then each event's
        self._continued: list[str] | None = None  # what an unmarked line would belong to

    def read(self, number: int, text: str) -> None:
        if text.startswith(">"):
            nickname, colon, rest = text[1:].partition(":")
            if not colon:
                raise expected(Message("a nickname and a colon after >"), text)
            self._add(read_event(number, self._seat(nickname.strip()), rest))
        elif text.startswith("#"):
            name, _, rest = text[1:].lstrip().partition(" ")
            self._read_pragma(number, name.lower(), rest)
        elif self._continued is None or self._lacks_its_mark(text):
            raise expected(
                Message("an event, which starts with >, or a pragma, which starts with #"), text
            )
        else:
            self._read_remark(number, text, self._continued)

    def finish(self) -> Transcript:
        found = self.found
        if not found.events:
            raise BadInput(
                "This is no GCG record: it has no event, such as >ann: ACT 8G CAT +10 10.",
                code="bad_record",
            )
        for seat in range(max(PLAYERS[0], len(found.players))):
            if seat not in found.players:
                with at_line(found.events[0].number):
                    raise BadInput(
                        "Expected #player{number} before the first event.", number=seat + 1
                    )
        note, *notes = ("\n".join(filter(None, lines)) for lines in self._notes)
        pairs = zip(found.events, notes, strict=True)
        return replace(found, note=note, events=[replace(line, note=text) for line, text in pairs])

    def _read_remark(self, number: int, text: str, note: list[str]) -> None:
        """A line of a note, which may be one of Wordhall's own facts."""
        name, _, rest = text.partition(" ")
        if name in OWN_FACTS:
            self._read_pragma(number, name, rest)
        else:
            note.append(text)
        self._continued = self._notes[-1] if name in OWN_PRAGMAS else note

    def _read_pragma(self, number: int, name: str, text: str) -> None:
        found = self.found
        if name in ("note", "description"):
            self._read_remark(number, text, self._notes[-1 if name == "note" else 0])
        elif name in ("lexicon", LIST_PRAGMA):
            found.lexicon = text[:LONGEST_NAME] or None
        elif name in OWN_PRAGMAS:
            nickname, *fields = text.split(" ")
            self._add(read_own_pragma(number, self._seat(nickname), OWN_PRAGMAS[name], fields))
        elif re.fullmatch("player[0-9]", name):
            self._add_player(int(name[-1]) - 1, text)
        elif re.fullmatch("(wordhall-)?rack[1-4]", name):
            found.last_racks[int(name[-1]) - 1] = (number, text)
        elif name == "title":
            found.title = text[:LONGEST_TITLE] or None
        elif name == "tile-distribution":
            found.tile_set = text
        elif name == RULE_PRAGMA:
            found.challenge = _RULES.get(text)
        elif name == FINISHED_PRAGMA:
            found.is_finished = True
        elif name == HANDICAP_PRAGMA:
            nickname, _, terms = text.partition(" ")
            found.handicaps[self._seat(nickname)] = read_handicap(terms)
        elif self._continued is None:
            self._continued = []  # An unknown pragma is ignored, with the lines that continue it.

    def _add(self, line: EventLine) -> None:
        self.found.events.append(line)
        self._notes.append([])
        self._continued = None
        if line.kind in TURNS:
            self.found.last_racks.pop(line.seat, None)

    def _add_player(self, seat: Seat, text: str) -> None:
        players = self.found.players
        nickname, _, name = text.partition(" ")
        if not 0 <= seat < PLAYERS[-1]:
            raise expected(
                Message("#player1 to #player{last}", last=PLAYERS[-1]), f"#player{seat + 1}"
            )
        if seat in players:
            raise BadInput(
                "Expected one game in the file, but #player{number} comes again.", number=seat + 1
            )
        if not nickname or any(nickname == other.nickname for other in players.values()):
            raise expected(Message("a nickname of this player's own"), nickname)
        players[seat] = Participant(nickname, (name or nickname)[:LONGEST_NAME])
        self._has_player_pragmas, self._continued = True, None

    def _seat(self, nickname: str) -> Seat:
        players = self.found.players
        for seat, player in players.items():
            if nickname == player.nickname:
                return seat
        if self._has_player_pragmas or len(players) == PLAYERS[-1] or not nickname:
            raise expected(_one_of([player.nickname for player in players.values()]), nickname)
        # With no header, players sit in the order in which they first move.
        players[len(players)] = Participant(nickname, nickname[:LONGEST_NAME])
        return len(players) - 1

    def _lacks_its_mark(self, text: str) -> bool:
        """Whether this is an event without its `>`, which a note must not swallow."""
        match = _UNMARKED_EVENT.match(text)
        return match is not None and any(
            match[1] == player.nickname for player in self.found.players.values()
        )


def _one_of(nicknames: list[str]) -> Message:
    if not nicknames:
        return Message("a nickname")
    wanted = Message("the nickname {nickname:quoted}", nickname=nicknames[0])
    for nickname in nicknames[1:]:
        wanted = Message("{others} or {nickname:quoted}", others=wanted, nickname=nickname)
    return wanted

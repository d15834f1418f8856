"""What a score sheet leaves unsaid: its blanks, who went out, and the tiles left."""

import re
from dataclasses import replace
from itertools import pairwise

from wordhall.errors import BadInput, TooLarge
from wordhall.games.context import GameSettings
from wordhall.games.crossword.board import Board
from wordhall.games.crossword.dealing import ChallengeRule
from wordhall.games.crossword.gcg.lines import EventLine, at_line, one_line
from wordhall.games.crossword.gcg.transcript import (
    LONGEST_NAME,
    LONGEST_TITLE,
    Participant,
    Transcript,
)
from wordhall.games.crossword.moves import Exchange, Play
from wordhall.games.crossword.notation import read_move, read_rack, write_tiles
from wordhall.games.crossword.paper.written import ScoreSheet, WrittenTurn
from wordhall.games.crossword.racks import held_after, less, value_of
from wordhall.games.crossword.typed import read_typed
from wordhall.games.interface import Seat
from wordhall.messages import Message
from wordhall.search.crossword.engine import full_bag
from wordhall.search.crossword.grid import BLANK, RACK_SIZE, SCORELESS_ROUNDS

_MOST_TURNS, _MOST_POINTS, _SEATS = 150, 9999, (0, 1)


class Transcriber:
    """Turns a sheet into a record's lines, each numbered by its turn."""

    def __init__(self, sheet: ScoreSheet, rules: GameSettings) -> None:
        if len(sheet.turns) > _MOST_TURNS:
            raise TooLarge("A score sheet has at most {most} turns.", most=_MOST_TURNS)
        self._sheet, self._tiles, self._board = sheet, rules.tiles, Board(rules.tiles)
        self._names = [
            _one_line(each.name, LONGEST_NAME) or f"Player {number}"
            for number, each in enumerate(sheet.players, 1)
        ]
        # A rack may be given in part, or not at all, so only counting tells who has gone out.
        self._held, self._scoreless = [RACK_SIZE, RACK_SIZE], 0
        self._whole_racks = [b"", b""]
        self._lines: list[EventLine] = []
        self.remarks: list[Message] = []

    def transcript(self) -> Transcript:
        sheet, foot = self._sheet, len(self._sheet.turns) + 1
        for number, turn in enumerate(sheet.turns, 1):
            with at_line(number):
                self._lines += self._turn(number, turn)
        with at_line(foot):
            self._lines += self._tiles_left(foot)
            for seat in _SEATS:
                self._settle(foot, seat)
        return Transcript(
            players={seat: Participant(name, name) for seat, name in enumerate(self._names)},
            events=self._lines,
            title=_one_line(sheet.title, LONGEST_TITLE) or None,
            challenge=self._challenge_rule(),
            is_finished=all(each.final_score is not None for each in sheet.players),
        )

    def _turn(self, number: int, turn: WrittenTurn) -> list[EventLine]:
        move, rack = read_move(turn.move), read_rack(turn.rack, self._tiles)
        line = EventLine(number, (number - 1) % 2, "pass", write_tiles(rack, self._tiles))
        if turn.bonus and turn.challenge != "stood":
            raise BadInput("Only a play that stood a challenge earns a bonus.")
        if isinstance(move, Play):
            return self._play(line, move, rack, turn)
        if turn.score or turn.challenge:
            raise BadInput("A pass or an exchange has no score, and cannot be challenged.")
        self._scoreless += 1
        if isinstance(move, Exchange):
            self._whole_racks[line.seat] = b""
            if re.fullmatch("[0-9]", move.tiles):
                return [replace(line, kind="exchange", count=int(move.tiles))]
            return [replace(line, kind="exchange", move=move)]
        if len(rack) == self._held[line.seat]:
            self._whole_racks[line.seat] = rack
        return [line]

    def _play(self, line: EventLine, play: Play, rack: bytes, turn: WrittenTurn) -> list[EventLine]:
        board, seat = self._board, line.seat
        placement = board.read(read_typed(board, play, rack))
        scored = board.score(placement)
        points = scored.score if turn.score is None else _points(turn.score)
        lines = [replace(line, kind="play", move=Play(scored.at, scored.word), points=points)]
        if turn.challenge == "came_off":
            self._scoreless += 1
            self._whole_racks[seat] = rack if len(rack) == self._held[seat] else b""
            return [*lines, replace(line, kind="withdrawn")]
        self._held[seat] = held_after(self._held[seat], len(placement.tiles), board.bag_size(2))
        self._board, self._scoreless, self._whole_racks[seat] = board.after(placement), 0, b""
        if turn.challenge:
            lines.append(EventLine(line.number, 1 - seat, "failed_challenge"))
        if bonus := _points(turn.bonus):
            lines.append(EventLine(line.number, seat, "challenge_bonus", points=bonus))
        return lines

    def _tiles_left(self, number: int) -> list[EventLine]:
        """One player goes out on the other's tiles. If both have tiles left, each loses them."""
        left = [read_rack(each.tiles_left, self._tiles) for each in self._sheet.players]
        if max(map(len, left)) > RACK_SIZE:
            raise BadInput("A player has at most {most} tiles left.", most=RACK_SIZE)
        is_out = min(self._held) <= 0
        if all(left) or (self._scoreless >= SCORELESS_ROUNDS * len(_SEATS) and not is_out):
            left = [given or seen for given, seen in zip(left, self._whole_racks, strict=True)]
            left = [left[seat] or self._unplayed(seat, left[1 - seat]) for seat in _SEATS]
            if all(left):
                return [self._counting(number, seat, left[seat], -1) for seat in _SEATS]
            self.remarks.append(Message("Give each player's tiles left.", code="give_tiles"))
        elif any(left) or is_out:
            out = left.index(b"") if any(left) else self._held.index(min(self._held))
            if rack := self._stuck_with(1 - out, left[1 - out]):
                return self._going_out(number, out, rack)
        return []

    def _going_out(self, number: int, seat: Seat, rack: bytes) -> list[EventLine]:
        """It earns twice the tiles left. Some clubs move their value across, as the sheet shows."""
        other, lost = self._sheet.players[1 - seat], self._counting(number, 1 - seat, rack, -1)
        if other.final_score == self._total(1 - seat) - abs(other.time_penalty) + lost.points:
            return [lost, self._counting(number, seat, rack, 1)]
        return [self._counting(number, seat, rack, 2)]

    def _counting(self, number: int, seat: Seat, rack: bytes, times: int) -> EventLine:
        tiles, points = write_tiles(rack, self._tiles), times * value_of(rack, self._tiles)
        if times < 0:
            return EventLine(number, seat, "rack_left", tiles, tiles=tiles, points=points)
        return EventLine(number, seat, "went_out", tiles=tiles, points=points)

    def _stuck_with(self, seat: Seat, given: bytes) -> bytes:
        """The tiles of the player who did not go out: as written, or else as the board tells."""
        last = [line.seat for line in self._lines if line.kind == "play"][-1:]
        if given and (last != [1 - seat] or self._held[seat] == 0):
            raise BadInput(
                "{name} did not go out, so give their tiles left too.", name=self._names[1 - seat]
            )
        unplayed = self._unplayed(seat, b"")
        tiles = write_tiles(unplayed, self._tiles)
        if not unplayed:
            self.remarks.append(
                Message(
                    "The board does not tell the tiles left. Is a move missing or misspelt?",
                    code="tiles_untold",
                )
            )
        elif sorted(given) != sorted(unplayed) and (given or BLANK in unplayed):
            self.remarks.append(
                Message(
                    "By the board, the tiles left are {tiles}. Is each blank marked?",
                    code="tiles_by_the_board",
                    tiles=tiles,
                )
            )
        return given or unplayed

    def _unplayed(self, seat: Seat, other_rack: bytes) -> bytes:
        """The tiles that are nowhere else, if they are as many as the seat holds."""
        unplayed = less(full_bag(self._tiles), self._board.squares + other_rack)
        return unplayed if len(unplayed) == self._held[seat] else b""

    def _settle(self, number: int, seat: Seat) -> None:
        """The time penalty, and then whatever it takes to reach the final score as written."""
        player = self._sheet.players[seat]
        if penalty := _points(abs(player.time_penalty)):
            self._lines.append(EventLine(number, seat, "overtime", points=-penalty))
        if player.final_score not in (None, total := self._total(seat)):
            final = _points(player.final_score or 0, least=-_MOST_POINTS)
            self._lines.append(EventLine(number, seat, "adjustment", points=final - total))
            self.remarks.append(
                Message(
                    "The scores of {name} add up to {total}. The {final} on the sheet stands.",
                    code="added_wrongly",
                    name=self._names[seat],
                    total=total,
                    final=final,
                )
            )

    def _total(self, seat: Seat) -> int:
        own = [line for line in self._lines if line.seat == seat]
        lost = sum(play.points for play, then in pairwise(own) if then.kind == "withdrawn")
        return sum(line.points for line in own) - lost

    def _challenge_rule(self) -> ChallengeRule | None:
        """None where the record's bonuses and withdrawals tell it."""
        kinds = [line.kind for line in self._lines]
        if "challenge_bonus" in kinds or "failed_challenge" not in kinds:
            return None
        return "double" if ("failed_challenge", "pass") in pairwise(kinds) else "single"


def _points(written: int, least: int = 0) -> int:
    if not least <= written <= _MOST_POINTS:
        raise BadInput(
            "Points are from {low} to {high}, not {given}.",
            low=least,
            high=_MOST_POINTS,
            given=written,
        )
    return written


def _one_line(text: str, longest: int) -> str:
    if len(cleaned := one_line(text)) > longest:
        raise TooLarge("That is too long: the limit is {most:,} characters.", most=longest)
    return cleaned

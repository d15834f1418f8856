"""A transcript played out on a board, which turns its lines into the game's events."""

from dataclasses import replace

from wordhall.errors import BadInput
from wordhall.games.crossword.advice import suggestion
from wordhall.games.crossword.board import Placement, as_on_rack, phonies
from wordhall.games.crossword.dealing import Codes, CrosswordDeal
from wordhall.games.crossword.endings import HEAD_TO_HEAD, departure, ranks_of
from wordhall.games.crossword.events import (
    Adjusted,
    Annotated,
    ChallengeFailed,
    CrosswordEnded,
    CrosswordEvent,
    Exchanged,
    Hinted,
    Passed,
    Played,
    Withdrawn,
    after,
)
from wordhall.games.crossword.gcg.lines import TURNS, EventLine, at_line, expected
from wordhall.games.crossword.gcg.transcript import Transcript
from wordhall.games.crossword.moves import Exchange, Play
from wordhall.games.crossword.notation import read_rack, write_tiles
from wordhall.games.crossword.racks import less, plus
from wordhall.games.crossword.state import CrosswordState
from wordhall.games.crossword.turns import squares_of, word_points
from wordhall.games.interface import Record, Seat
from wordhall.messages import Message
from wordhall.search.crossword.grid import EXCHANGE, PASS, RACK_SIZE
from wordhall.words.word_list import WordList

_SHOWS_RACK = (*TURNS, "hint", "resigned", "timed_out", "rack_left")


def replay(transcript: Transcript, deal: CrosswordDeal, words: WordList | None) -> Record:
    """`deal` has empty racks, which the record's first ones replace."""
    return _Replay(transcript, deal, words).run()


class _Replay:
    def __init__(self, transcript: Transcript, deal: CrosswordDeal, words: WordList | None) -> None:
        self._transcript, self._words, self._tiles = transcript, words, deal.tiles
        # Read first, so that a look ahead never blames an earlier line for a damaged rack.
        self._racks = [self._read_rack(line.number, line.rack) for line in transcript.events]
        self._last_racks = {
            seat: self._read_rack(number, text)
            for seat, (number, text) in _last_racks(transcript).items()
        }
        racks = tuple(tuple(self._next_rack(seat, 0)) for seat in range(len(deal.racks)))
        self._state = CrosswordState.opening(replace(deal, racks=racks))

    def run(self) -> Record:
        commits: list[list[CrosswordEvent]] = []
        for index, line in enumerate(self._transcript.events):
            with at_line(line.number):
                events = self._play_out(index, line)
            if commits and isinstance(events[0], Adjusted):
                commits[-1] += events
            else:
                commits.append(events)
        commits = commits or [[]]
        if self._transcript.note:
            commits[0].insert(0, Annotated(self._transcript.note))
        commits[-1].append(self._ending())
        return Record(self._state.deal, tuple(map(tuple, commits)))

    def _play_out(self, index: int, line: EventLine) -> list[CrosswordEvent]:
        event, note = self._event(index, line), line.note
        if isinstance(event, Played) and event.points != line.points:
            remark = f"Wordhall scores this play {event.points}, not {line.points}."
            note = note if remark in note else f"{remark}\n{note}".strip()
            event = replace(event, points=line.points, counted=event.points)
        events: list[CrosswordEvent] = [event, Annotated(note)] if note else [event]
        self._state = after(self._state, events)
        total = self._state.players[line.seat].score - self._state.deal.handicap(line.seat).points
        if line.total not in (None, total):
            raise BadInput(
                "Expected the total {total}, not {given}.", total=total, given=line.total
            )
        return events

    def _event(self, index: int, line: EventLine) -> CrosswordEvent:
        state, seat = self._state, line.seat
        match line.kind:
            case "challenge_bonus" | "overtime" | "adjustment" | "went_out" | "rack_left":
                tiles = None if line.tiles is None else tuple(read_rack(line.tiles, self._tiles))
                return Adjusted(seat, line.kind, line.points, tiles)
            case _ if seat not in state.playing or len(state.playing) == 1:
                raise BadInput("Expected no more moves from a player whose game is over.")
            case "resigned" | "timed_out":
                return departure(state, seat, line.kind)
            case "failed_challenge":
                return ChallengeFailed(seat)
            case "hint":
                return Hinted(seat, suggestion(state, self._placement(line)))
            case "withdrawn":
                if state.open_play is None or state.open_play.seat != seat:
                    raise BadInput("Expected this player's play just before its withdrawal.")
                return Withdrawn(seat, -state.sheet[state.open_play.line].public.points)
            case _:
                return self._turn(index, line)

    def _turn(self, index: int, line: EventLine) -> Played | Exchanged | Passed:
        state, seat, placement = self._state, line.seat, self._placement(line)
        spent = placement.tiles
        count = len(spent) if line.count is None else line.count
        if line.kind != "pass" and not 1 <= count <= RACK_SIZE:
            raise BadInput(
                "Expected a move of 1 to {most} tiles, not {count}.", most=RACK_SIZE, count=count
            )
        rack = self._holding(self._racks[index], spent)
        if line.kind == "pass":
            return Passed(seat, rack, forced=self._has_lost_turn(seat))
        kept = less(state.players[seat].rack if rack is None else bytes(rack), spent)
        drawn = less(self._next_rack(seat, index + 1), kept)
        known = tuple(drawn) if len(kept) + len(drawn) <= RACK_SIZE else ()
        if line.kind == "exchange":
            return Exchanged(seat, rack, count, tuple(spent), known)
        scored = state.board.score(placement)
        return Played(
            seat=seat,
            rack=rack,
            at=scored.at,
            word=scored.word,
            squares=squares_of(state.board, placement),
            tiles=tuple(spent),
            words=word_points(scored),
            points=scored.score,
            phonies=() if self._words is None else phonies(scored, self._words),
            drawn=known,
        )

    def _placement(self, line: EventLine) -> Placement:
        if isinstance(line.move, Play):
            return self._state.board.read(line.move)
        if isinstance(line.move, Exchange):
            return Placement(EXCHANGE, read_rack(line.move.tiles, self._tiles))
        return Placement(PASS, b"")

    def _holding(self, rack: bytes | None, spent: bytes) -> Codes | None:
        """A partial rack also held whatever the move spent."""
        if rack is None:
            return None
        missing = less(as_on_rack(spent), rack)
        if len(rack) + len(missing) > RACK_SIZE:
            lacking = write_tiles(missing, self._tiles)
            wanted = Message("a rack with {tiles:quoted} for this move", tiles=lacking)
            raise expected(wanted, write_tiles(rack, self._tiles))
        return tuple(plus(rack, missing))

    def _has_lost_turn(self, seat: Seat) -> bool:
        state = self._state
        last = [(entry.public.seat, entry.public.kind) for entry in state.sheet[-1:]]
        return state.deal.challenge == "double" and last == [(seat, "failed_challenge")]

    def _read_rack(self, number: int, text: str | None) -> bytes | None:
        if not text:
            return None
        with at_line(number):
            if len(rack := read_rack(text, self._tiles)) > RACK_SIZE:
                raise expected(Message("a rack of at most {most} tiles", most=RACK_SIZE), text)
        return bytes(sorted(rack))

    def _next_rack(self, seat: Seat, start: int) -> bytes:
        """What the seat is next known to hold, from this event on. It tells what was drawn."""
        for line, rack in zip(self._transcript.events[start:], self._racks[start:], strict=True):
            if line.seat == seat and line.kind == "withdrawn":
                return b""
            if line.seat == seat and line.kind in _SHOWS_RACK:
                return rack or b""
        return self._last_racks.get(seat) or b""

    def _ending(self) -> CrosswordEnded:
        state = self._state
        kinds = [line.kind for line in self._transcript.events]
        if len(state.playing) == 1:
            return CrosswordEnded(state.departures[-1][1], ranks_of(state))
        if "went_out" not in kinds and "rack_left" not in kinds:
            if self._transcript.is_finished:
                return CrosswordEnded("agreed", ranks_of(state))
            return CrosswordEnded("record_ended")
        is_stalled = "went_out" not in kinds and kinds.count("rack_left") >= len(state.playing)
        return CrosswordEnded("scoreless" if is_stalled else "went_out", ranks_of(state))


def _last_racks(transcript: Transcript) -> dict[Seat, tuple[int, str]]:
    """Between two players, the tiles that one goes out on are the other's last rack."""
    left = {
        1 - line.seat: (line.number, line.tiles or "")
        for line in transcript.events
        if line.kind == "went_out" and len(transcript.players) == HEAD_TO_HEAD
    }
    return transcript.last_racks | left

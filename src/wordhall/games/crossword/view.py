"""What a crossword game shows. Racks, the bag and unchallenged phonies wait for the end."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from operator import attrgetter
from typing import Literal

from wordhall.games.context import Instant
from wordhall.games.crossword import clock
from wordhall.games.crossword.board import as_on_rack
from wordhall.games.crossword.dealing import ChallengeRule
from wordhall.games.crossword.handicaps import Handicap
from wordhall.games.crossword.sheet import (
    BoardTile,
    Departure,
    KeptLine,
    RackTile,
    SheetLine,
    Suggestion,
    rack_tile,
)
from wordhall.games.crossword.state import CrosswordState, Ending
from wordhall.games.frozen import replace
from wordhall.games.interface import Onlooker, Seat, Viewer
from wordhall.search.crossword.grid import BLANK, BLANKS, PREMIUMS, SCORELESS_ROUNDS
from wordhall.words.tiles import TileSet


@dataclass(frozen=True)
class CrosswordSeat:
    """`seconds_left` is as the turn began, and negative in overtime. Only a record has `name`s."""

    name: str | None
    score: int
    tile_count: int
    rack: tuple[RackTile, ...] | None
    seconds_left: float | None
    standing: Literal["playing", Departure]
    hints: int
    rank: int | None
    handicap: Handicap


@dataclass(frozen=True)
class UnseenTiles:
    """The blanks have an empty `letter`."""

    letter: str
    count: int


@dataclass(frozen=True)
class CrosswordView:
    """`you` is the viewer's seat, and the flags from `may_challenge` on say what it may do now.

    In `premiums`, W and w treble and double a word, and L and l a letter. The mover's time has
    run since `running_since`. `unseen` is what is on neither the board nor the viewer's rack.
    """

    tiles: TileSet
    blanks: int
    language: str
    word_list: str
    list_title: str | None
    lexicon: str | None
    challenge: ChallengeRule
    minutes: int | None
    days: int | None
    increment: int
    hints: bool
    imported: bool
    from_sheet: bool
    title: str | None
    note: str | None
    premiums: tuple[str, ...]
    board: tuple[BoardTile, ...]
    last_play: tuple[BoardTile, ...]
    you: Seat | None
    rack: tuple[RackTile, ...]
    seats: tuple[CrosswordSeat, ...]
    to_move: Seat | None
    running_since: Instant | None
    deadline: Instant | None
    bag: int
    unseen: tuple[UnseenTiles, ...]
    scoreless: int
    scoreless_limit: int
    awaits_answer: bool
    may_challenge: bool
    must_answer: bool
    may_exchange: bool
    may_hint: bool
    hint: Suggestion | None
    sheet: tuple[SheetLine, ...]
    ending: Ending | None


def show(state: CrosswordState, viewer: Viewer) -> CrosswordView:
    deal, tiles, playing = state.deal, state.deal.tiles, state.playing
    you = None if isinstance(viewer, Onlooker) else viewer
    revealed = viewer is Onlooker.HINDSIGHT or state.ending is not None
    to_move = None if state.ending else state.mover
    your_turn = you is not None and you == to_move
    may_move = your_turn and not state.awaits_answer
    rack = b"" if you is None else state.players[you].rack
    sheet = tuple(_line(entry, you, revealed) for entry in state.sheet)
    standing = [ln.squares for ln in sheet if ln.kind == "play" and not ln.withdrawn]
    return CrosswordView(
        tiles=tiles,
        blanks=BLANKS,
        language=tiles.language,
        word_list=deal.word_list,
        list_title=deal.list_title,
        lexicon=deal.lexicon,
        challenge=deal.challenge,
        minutes=deal.minutes,
        days=deal.days,
        increment=deal.increment,
        hints=deal.hints,
        imported=deal.imported,
        from_sheet=deal.revision > 0,
        title=deal.title,
        note=state.note,
        premiums=PREMIUMS,
        board=tuple(sorted(chain(state.laid, *standing), key=attrgetter("row", "column"))),
        last_play=standing[-1] if standing else (),
        you=you,
        rack=tuple(rack_tile(code, tiles) for code in rack),
        seats=tuple(_seat(state, n, revealed or n == you) for n in range(len(state.players))),
        to_move=to_move,
        running_since=clock.running_since(state),
        deadline=clock.deadline(state),
        bag=state.bag_count,
        unseen=_unseen(state, rack),
        scoreless=sum(state.players[seat].scoreless for seat in playing),
        scoreless_limit=SCORELESS_ROUNDS * len(playing),
        awaits_answer=state.awaits_answer,
        may_challenge=your_turn and state.challengeable is not None,
        must_answer=your_turn and state.awaits_answer,
        may_exchange=may_move and state.may_exchange,
        may_hint=may_move and deal.has_hints(state.mover) and state.hint_line is None,
        hint=None if state.hint_line is None else sheet[state.hint_line].hint,
        sheet=sheet,
        ending=state.ending,
    )


def _seat(state: CrosswordState, seat: Seat, shows_rack: bool) -> CrosswordSeat:
    deal, player = state.deal, state.players[seat]
    return CrosswordSeat(
        name=deal.names[seat] if seat < len(deal.names) else None,
        score=player.score,
        tile_count=len(player.rack),
        rack=tuple(rack_tile(code, deal.tiles) for code in player.rack) if shows_rack else None,
        seconds_left=clock.seconds_left(state, seat),
        standing=dict(state.departures).get(seat) or "playing",
        hints=player.hints,
        rank=state.ranks[seat] if state.ranks else None,
        handicap=deal.handicap(seat),
    )


def _line(entry: KeptLine, you: Seat | None, revealed: bool) -> SheetLine:
    if not revealed and entry.public.seat != you:
        return entry.public
    return replace(entry.own, phonies=entry.phonies) if revealed else entry.own


def _unseen(state: CrosswordState, rack: bytes) -> tuple[UnseenTiles, ...]:
    tiles, seen = state.deal.tiles, as_on_rack(state.squares) + rack
    kinds = zip(
        (*range(1, len(tiles.letters) + 1), BLANK),
        (*tiles.letters, ""),
        (*tiles.counts, BLANKS),
        strict=True,
    )
    left = ((letter, count - seen.count(code)) for code, letter, count in kinds)
    return tuple([_unseen_tiles(letter, count) for letter, count in left if count > 0])


_unseen_tiles = lru_cache(maxsize=1024)(UnseenTiles)

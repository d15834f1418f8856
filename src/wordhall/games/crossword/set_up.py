"""Making a game that can be played on out of a position or a record, which tell only some tiles."""

from collections.abc import Iterator
from itertools import chain, cycle
from random import Random

from wordhall.games.crossword.dealing import CrosswordDeal
from wordhall.games.crossword.events import (
    CrosswordEnded,
    CrosswordEvent,
    Exchanged,
    Passed,
    Played,
)
from wordhall.games.crossword.position import CrosswordPosition
from wordhall.games.crossword.racks import less, plus
from wordhall.games.crossword.sheet import board_tile
from wordhall.games.crossword.state import CrosswordState, Player
from wordhall.games.frozen import replace
from wordhall.games.interface import Record
from wordhall.search.crossword.engine import full_bag
from wordhall.search.crossword.grid import RACK_SIZE

TurnEvent = Played | Exchanged | Passed


def state_at(position: CrosswordPosition, deal: CrosswordDeal) -> CrosswordState:
    """The mover has the first seat. Racks are as far as they are known, and the bag is empty."""
    seats, squares = len(position.scores), position.board.squares
    # The scoreless turns were those of the seats that moved last.
    players = tuple(
        Player(plus(rack, ()), score, scoreless=(position.scoreless + seat) // seats)
        for seat, (rack, score) in enumerate(zip(position.racks, position.scores, strict=True))
    )
    laid = tuple(board_tile(at, code, deal.tiles) for at, code in enumerate(squares) if code)
    return CrosswordState(deal, players, b"", squares, laid=laid)


def dealt_out(state: CrosswordState, bag: int, chance: Random) -> CrosswordState:
    """The tiles that are not in sight fill the racks, and `bag` of them stay in the bag."""
    racks = {seat: state.players[seat].rack for seat in state.playing}
    spare = list(less(full_bag(state.deal.tiles), chain(state.squares, *racks.values())))
    chance.shuffle(spare)
    takers = cycle(list(racks) if bag else _short_handed(state, len(spare)))
    for _, seat in zip(range(RACK_SIZE * len(racks)), takers, strict=False):
        if spare and len(racks[seat]) < RACK_SIZE:
            racks[seat] = plus(racks[seat], [spare.pop()])
    for seat, rack in racks.items():
        state = state.with_player(seat, replace(state.players[seat], rack=rack))
    # Nobody can challenge from here on.
    deal = replace(state.deal, imported=False, challenge="void", seed=chance.getrandbits(62))
    return replace(state, deal=deal, bag=plus(b"", spare[:bag]))


def _short_handed(state: CrosswordState, spare: int) -> list[int]:
    """With an empty bag: those whose racks are unknown, or else the others, if the tiles fit."""
    if unknown := [seat for seat in state.playing if not state.players[seat].rack]:
        return unknown
    others = [seat for seat in state.playing if seat != state.mover]
    room = sum(RACK_SIZE - len(state.players[seat].rack) for seat in others)
    return others if spare <= room else []


def by_turn(record: Record) -> Iterator[list[CrosswordEvent]]:
    """What came before the first turn, and then each turn with all that followed from it."""
    events: list[CrosswordEvent] = []
    for event in chain(*record.commits):
        if isinstance(event, TurnEvent):
            yield events
            events = []
        # A record that breaks off leaves a game that goes on.
        if event != CrosswordEnded("record_ended"):
            events.append(event)
    yield events


def ready_for(state: CrosswordState, turn: TurnEvent) -> CrosswordState:
    """A record tells who was to move, and with what, only in the turn itself."""
    player = state.players[turn.seat]
    holding = replace(player, rack=bytes(turn.rack or player.rack))
    return replace(state.with_player(turn.seat, holding), mover=turn.seat)

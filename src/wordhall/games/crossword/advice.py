"""Moves that the engine finds for the rules: hints, and random play."""

from wordhall.errors import IllegalMove
from wordhall.games.context import Context, WordStore
from wordhall.games.crossword.board import Placement, as_on_rack
from wordhall.games.crossword.events import Hinted
from wordhall.games.crossword.moves import Exchange, Pass, Play
from wordhall.games.crossword.notation import write_tiles
from wordhall.games.crossword.plain_position import engine_for
from wordhall.games.crossword.sheet import Suggestion, board_tile
from wordhall.games.crossword.state import CrosswordState
from wordhall.games.crossword.turns import Accept, Challenge, CrosswordMove, Hint, squares_of
from wordhall.games.interface import Resign
from wordhall.search.crossword.engine import Engine
from wordhall.search.crossword.grid import EXCHANGE, PASS
from wordhall.words.commonness import Commonness

# How often random play does each thing, where it may.
_CHALLENGES, _RESIGNS, _HINTS, _PASSES, _EXCHANGES, _PHONIES = 0.3, 0.01, 0.05, 0.05, 0.08, 0.2


def hint(state: CrosswordState, word_store: WordStore) -> Hinted:
    """The best move by equity among those that form only common words."""
    deal, rack = state.deal, state.players[state.mover].rack
    if not deal.has_hints(state.mover):
        raise IllegalMove("This game was started without hints.", code="no_hints")
    if state.hint_line is not None:
        raise IllegalMove("You have had the hint for this turn.", code="already_hinted")
    engine = engine_for(word_store.word_list(deal.word_list), deal.tiles, Commonness.COMMON)
    found = engine.top_equity(state.squares, rack, len(state.bag))
    return Hinted(state.mover, suggestion(state, Placement(found.start, found.tiles)))


def random_move(state: CrosswordState, context: Context) -> CrosswordMove:
    deal, chance, rack = state.deal, context.chance, state.players[state.mover].rack
    if state.challengeable and chance.random() < _CHALLENGES:
        return Challenge()
    if state.awaits_answer:
        return Accept()
    if chance.random() < _RESIGNS:
        return Resign()
    if deal.has_hints(state.mover) and state.hint_line is None and chance.random() < _HINTS:
        return Hint()
    if state.may_exchange and chance.random() < _EXCHANGES:
        given = chance.sample(rack, chance.randint(1, min(len(rack), state.bag_count)))
        return Exchange(write_tiles(bytes(given), deal.tiles))
    common = deal.handicap(state.mover).common
    rarest = Commonness.COMMON if common else Commonness.VULGAR
    engine = Engine(context.word_store.word_list(deal.word_list), deal.tiles, rarest)
    found = engine.top_score(state.squares, rack)
    if found.start == PASS or chance.random() < _PASSES:
        return Pass()
    tiles = found.tiles
    if deal.challenge != "void" and not common and chance.random() < _PHONIES:
        tiles = bytes(chance.sample(tiles, len(tiles)))
    scored = state.board.score(Placement(found.start, tiles))
    return Play(scored.at, scored.word)


def suggestion(state: CrosswordState, placement: Placement) -> Suggestion:
    """The placement may start at the engine's `EXCHANGE` or `PASS`."""
    tiles = state.deal.tiles
    spent = write_tiles(as_on_rack(placement.tiles), tiles)
    if placement.start in (EXCHANGE, PASS):
        return Suggestion("exchange" if placement.start == EXCHANGE else "pass", spent)
    board = state.board
    scored = board.score(placement)
    placed = zip(squares_of(board, placement), placement.tiles, strict=True)
    squares = tuple(board_tile(square, code, tiles) for square, code in placed)
    return Suggestion("play", spent, scored.at, scored.word, scored.score, squares)

"""What a person types at a crossword game's prompt."""

from wordhall.errors import BadInput, quote
from wordhall.games.crossword.board import Board
from wordhall.games.crossword.moves import Exchange, Pass, Play
from wordhall.games.crossword.turns import Accept, Challenge, CrosswordMove
from wordhall.games.crossword.typed import read_typed
from wordhall.games.interface import Resign

HELP = """\
8H WORD        play across from row 8, column H; H8 WORD plays down
               Spell the whole word. A blank fills in for a tile that you lack;
               to choose its place, write only that letter small: 8H QUIz
exchange ABC   swap those tiles (? is a blank); also -ABC
pass           give up the turn; also -
challenge      have the last play's words looked up
accept         let a play that goes out stand
hint           a good move, against bots or as a handicap
tiles          the tiles that you have not seen
board          the board again
resign         give up the game
quit           leave it unfinished"""

_WORDS: dict[str, CrosswordMove] = {
    "-": Pass(),
    "pass": Pass(),
    "challenge": Challenge(),
    "accept": Accept(),
    "resign": Resign(),
}


def typed_move(typed: str, board: Board, rack: bytes) -> CrosswordMove:
    if move := _WORDS.get(typed.lower()):
        return move
    if typed.startswith("-"):
        return Exchange(typed[1:])
    first, *rest = typed.split()
    if first.lower() in ("exchange", "swap"):
        return Exchange("".join(rest))
    if len(rest) != 1:
        raise BadInput(f'{quote(typed)} is no move. Type one such as 8H WORD, or "help".')
    return read_typed(board, Play(first, rest[0]), rack)

"""What a person types at a crossword game's prompt."""

from wordhall.errors import BadInput, quote
from wordhall.games.crossword.board import Board
from wordhall.games.crossword.moves import Exchange, Pass, Play
from wordhall.games.crossword.turns import Accept, Challenge, CrosswordMove
from wordhall.games.interface import Resign
from wordhall.search.crossword.grid import BLANK

HELP = """\
8H WORD        play across from row 8, column H; H8 WORD plays down
               Spell the whole word. A blank fills in for a tile that you lack;
               to choose its place, write only that letter small: 8H QUIz
exchange ABC   swap those tiles (? is a blank); also -ABC
pass           give up the turn; also -
challenge      have the last play's words looked up
accept         let a play that goes out stand
hint           a good move, in a game against bots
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
    play = Play(first, rest[0])
    is_one_case = play.word in (play.word.lower(), play.word.upper())
    return _with_needed_blanks(play, board, rack) if is_one_case else play


def _with_needed_blanks(play: Play, board: Board, rack: bytes) -> Play:
    """Real tiles while the rack has them, and then its blanks."""
    placement, left, codes = board.read(play), list(rack), []
    for code in (each & ~BLANK for each in placement.tiles):
        spent = BLANK if code not in left and BLANK in left else code
        codes.append(code | spent)
        if spent in left:
            left.remove(spent)
    scored = board.score(placement._replace(tiles=bytes(codes)))
    return Play(scored.at, scored.word)

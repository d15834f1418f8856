"""Which tiles of a play are blanks, when a person has typed it."""

import re

from wordhall.games.crossword.board import Board, Placement
from wordhall.games.crossword.moves import Play
from wordhall.games.crossword.notation import read_tile, split_tiles, write_tiles
from wordhall.games.crossword.racks import less
from wordhall.search.crossword.engine import full_bag
from wordhall.search.crossword.grid import BLANK
from wordhall.words.tiles import TileSet

_MARKED = re.compile(r"\[\?([^\]]+)\]|\?\[([^\]]+)\]|\?(\w)")


def read_typed(board: Board, play: Play, rack: bytes = b"") -> Play:
    """In the strict notation. A blank follows a `?`, or is a small letter among capitals.

    In a word that shows none, blanks fill in for what the rack lacks. With no rack, they fill in
    for letters that are all on the board already.
    """
    word = _MARKED.sub(lambda found: f"[?{found[1] or found[2] or found[3]}]", play.word)
    if _shows_blanks_by_case(_MARKED.sub("", word)):
        return Play(play.at, word)
    if "?" in word:
        names = (it if "?" in it else _real(it, board.tiles) for it in split_tiles(word))
        return Play(play.at, "".join(names))
    placement = board.read(play)
    left, codes = rack or less(full_bag(board.tiles), board.squares), []
    for code in (each & ~BLANK for each in placement.tiles):
        codes.append(code | BLANK if code not in left and BLANK in left else code)
        left = less(left, codes[-1:])
    scored = board.score(placement._replace(tiles=bytes(codes)))
    return Play(scored.at, scored.word)


def write_typed(board: Board, placement: Placement, rack: bytes = b"") -> Play:
    """In the strict notation, but with its blanks marked where `read_typed` would miss them."""
    scored = board.score(placement)
    if board.read(read_typed(board, play := Play(scored.at, scored.word), rack)) == placement:
        return play
    names = (
        f"[?{it.strip('[?]')}]" if read_tile(it, board.tiles) > BLANK else it
        for it in split_tiles(scored.word)
    )
    return Play(scored.at, "".join(names))


def _real(name: str, tiles: TileSet) -> str:
    return name if name == "." else write_tiles([read_tile(name, tiles) & ~BLANK], tiles)


def _shows_blanks_by_case(word: str) -> bool:
    """As "QUIz" does, and "QUIZ", "quiz" and "Quiz" do not."""
    small = sum(map(str.islower, word))
    return small > 0 and not word.islower() and not (small > 1 and word[1:].islower())

"""The definition of `wordhall moves`."""

import re

from wordhall.cli.parser_parts import Commands, add_json, add_word_options, command, positive


def add_moves(commands: Commands) -> None:
    moves = command(commands, "moves", "list a crossword position's plays, best score first")
    moves.add_argument(
        "position",
        nargs="+",
        metavar="POSITION",
        help="CGP (the board and a rack are enough), or - to read a position a line",
    )
    moves.add_argument("--top", type=_count, metavar="N", help="list only N plays (default: all)")
    add_word_options(moves)
    add_json(moves)
    # Or argparse takes unquoted scores such as -5/20 for an option.
    moves._negative_number_matcher = re.compile(r"-\d")


def _count(text: str) -> int:
    return 0 if text == "0" else positive(text)

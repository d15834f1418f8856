"""The arguments and help of `solve`, `best`, `moves`, `endgame`, `simulate` and `review`."""

import re

from wordhall.cli.arguments import (
    Commands,
    Parser,
    add_json,
    add_word_options,
    command,
    positive,
    sentence,
)

_BEST = "print a word list's most valuable word and its value"


def add_solve(commands: Commands) -> None:
    solve = command(commands, "solve", "show the best possible outcome of a hand", "analysis.solve")
    solve.add_argument(
        "hands", nargs="+", metavar="HAND", help="1 to 30 letters, or - to read a hand a line"
    )
    add_word_options(solve)
    add_json(solve)


def add_best(commands: Commands) -> None:
    _add_list_file(command(commands, "best", _BEST, "analysis.best"))


def build_wordvalue_parser() -> Parser:
    """`best` as a program of its own."""
    parser = Parser(prog="wordvalue", description=sentence(_BEST))
    parser.set_defaults(module="analysis.best")
    _add_list_file(parser)
    return parser


def add_review(commands: Commands) -> None:
    review = command(
        commands,
        "review",
        "show each turn of a crossword game beside the best move",
        "analysis.review",
    )
    review.add_argument("file", metavar="FILE", help="the game's record, as GCG")
    add_word_options(review, encoded="the record")
    add_json(review)


def add_moves(commands: Commands) -> None:
    moves = command(
        commands, "moves", "list a crossword position's plays, best score first", "analysis.moves"
    )
    _add_positions(moves)
    moves.add_argument("--top", type=_count, metavar="N", help="list only N plays (default: all)")
    moves.add_argument(
        "--by",
        choices=["score", "equity"],
        default="score",
        help="equity adds the worth of the tiles kept, and lists exchanges too (default: score)",
    )


def add_endgame(commands: Commands) -> None:
    summary = "solve a crossword end game, with up to two tiles in the bag"
    endgame = command(commands, "endgame", summary, "analysis.endgame")
    _add_positions(endgame)
    endgame.add_argument(
        "--seconds", type=float, default=30, metavar="S", help="the most to take (default: 30)"
    )
    _add_threads(endgame)


def add_simulate(commands: Commands) -> None:
    summary = "play a crossword position's best moves out, for their chances of winning"
    simulate = command(commands, "simulate", summary, "analysis.simulate")
    _add_positions(simulate)
    for name, usual, meaning in (
        ("top", 10, "moves to try, by equity (default: 10)"),
        ("plies", 2, "turns to play after each, until late in the game (default: 2)"),
        ("iterations", None, "the most playouts of each (default: 1000; fewer late in the game)"),
    ):
        simulate.add_argument(f"--{name}", type=_count, default=usual, metavar="N", help=meaning)
    simulate.add_argument(
        "--moves",
        metavar="MOVES",
        help='try these instead, between commas, as in "8D QUIz, -QV"',
    )
    simulate.add_argument("--seed", type=int, help="the same number gives the same result")
    _add_threads(simulate)


def _add_positions(parser: Parser) -> None:
    parser.add_argument(
        "position",
        nargs="+",
        metavar="POSITION",
        help="a position in CGP (the board and a rack are enough), or - to read one a line",
    )
    add_word_options(parser)
    add_json(parser)
    # Or argparse takes unquoted scores such as -5/20 for an option.
    parser._negative_number_matcher = re.compile(r"-\d")


def _add_threads(parser: Parser) -> None:
    parser.add_argument("--threads", type=positive, metavar="N", help="cores to use (default: all)")


def _add_list_file(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help="a word list, of any size")


def _count(text: str) -> int:
    return 0 if text == "0" else positive(text)

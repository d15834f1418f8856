"""The definitions of the crossword engine's commands."""

import re

from wordhall.cli.parser_parts import (
    Commands,
    Parser,
    add_json,
    add_word_options,
    command,
    positive,
)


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


def add_match(commands: Commands) -> None:
    match = command(commands, "match", "play two crossword bots against each other")
    match.add_argument(
        "bots",
        nargs=2,
        metavar="BOT",
        help="beginner, casual, greedy, expert, master, or your own as module:Class",
    )
    match.add_argument("--games", type=positive, default=100, metavar="N", help="(default: 100)")
    match.add_argument("--seed", type=int, help="the same number plays the same games")
    _add_workers(match)
    add_word_options(match)
    add_json(match)


def add_train(commands: Commands) -> None:
    train = command(commands, "train", "learn what the tiles kept on a crossword rack are worth")
    train.add_argument("--games", type=positive, default=5000, metavar="N", help="(default: 5000)")
    train.add_argument("--seed", type=int, default=1, help="the same number learns the same values")
    train.add_argument("--out", metavar="FILE", help="(default: where the bots look for them)")
    _add_workers(train)
    add_word_options(train)


def _add_workers(parser: Parser) -> None:
    parser.add_argument("--workers", type=positive, metavar="N", help="cores to use (default: all)")


def _count(text: str) -> int:
    return 0 if text == "0" else positive(text)

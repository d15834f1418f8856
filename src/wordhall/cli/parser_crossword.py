"""The definitions of the crossword game's commands."""

import re

from wordhall.cli.parser_parts import (
    Commands,
    Parser,
    add_json,
    add_word_options,
    command,
    positive,
)


def add_play_crossword(games: Commands) -> None:
    play = command(games, "crossword", "build words on a board, for two to four", "play_crossword")
    table = play.add_mutually_exclusive_group()
    table.add_argument(
        "--against",
        nargs="+",
        default=["casual"],
        metavar="SEAT",
        help="one to three of human, beginner, casual, greedy, expert, master (default: casual)",
    )
    table.add_argument(
        "--seats", nargs="+", metavar="SEAT", help="every seat in turn, such as: expert you human"
    )
    play.add_argument(
        "--challenge",
        choices=["void", "single", "double", "five"],
        default="void",
        help="void refuses a non-word; the others let it stand unless challenged (default: void)",
    )
    play.add_argument(
        "--minutes", type=int, metavar="N", help="each player's time, 1 to 180 (default: no clock)"
    )
    play.add_argument("--seed", type=int, help="the same number draws the same tiles")
    play.add_argument("--save", metavar="FILE", help="write the game's record there, as GCG")
    add_word_options(play)


def add_review(commands: Commands) -> None:
    review = command(commands, "review", "show each turn of a crossword game beside the best move")
    review.add_argument("file", metavar="FILE", help="the game's record, as GCG")
    add_word_options(review, encoded="the record")
    add_json(review)


def add_moves(commands: Commands) -> None:
    moves = command(commands, "moves", "list a crossword position's plays, best score first")
    moves.add_argument(
        "position",
        nargs="+",
        metavar="POSITION",
        help="a position in CGP (the board and a rack are enough), or - to read one a line",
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
    match.add_argument(
        "--games", type=positive, default=100, metavar="N", help="games to play (default: 100)"
    )
    match.add_argument("--seed", type=int, help="the same number plays the same games")
    _add_workers(match)
    add_word_options(match)
    add_json(match)


def add_train(commands: Commands) -> None:
    train = command(commands, "train", "learn what the tiles kept on a crossword rack are worth")
    train.add_argument(
        "--games",
        type=positive,
        default=5000,
        metavar="N",
        help="games to learn from (default: 5000)",
    )
    train.add_argument(
        "--seed", type=int, default=1, help="the same number learns the same values (default: 1)"
    )
    train.add_argument(
        "--out", metavar="FILE", help="the file to write (default: where the bots look)"
    )
    _add_workers(train)
    add_word_options(train)


def _add_workers(parser: Parser) -> None:
    parser.add_argument("--workers", type=positive, metavar="N", help="cores to use (default: all)")


def _count(text: str) -> int:
    return 0 if text == "0" else positive(text)

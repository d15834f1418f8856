"""Every command with its options and help.

This is argparse because importing Typer alone takes most of the time that `solve` is allowed.
"""

import argparse
from importlib import import_module

from wordhall.cli.parser_backup import add_backup
from wordhall.cli.parser_crossword import (
    add_match,
    add_moves,
    add_play_crossword,
    add_review,
    add_train,
)
from wordhall.cli.parser_parts import (
    Commands,
    Parser,
    add_database,
    add_json,
    add_word_options,
    command,
    sentence,
)
from wordhall.cli.parser_words import add_decks, add_words
from wordhall.version import __version__

_BEST = "print a word list's most valuable word and its value"


def dispatch(parser: Parser, arguments: list[str]) -> int | None:
    options = vars(parser.parse_args(arguments))
    status: int | None = import_module(f"wordhall.cli.{options.pop('module')}").run(**options)
    return status


def build_parser() -> Parser:
    parser = Parser(
        prog="wordhall",
        description="Word games on your own words, with the best play shown afterwards.",
        epilog='Start with "wordhall serve" or "wordhall play hand". Every command has --help.',
    )
    parser.add_argument("--version", action="version", version=f"wordhall {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    _add_serve(commands)
    _add_play(commands)
    _add_solve(commands)
    add_moves(commands)
    add_review(commands)
    add_match(commands)
    add_train(commands)
    add_words(commands)
    add_decks(commands)
    _add_admin(commands)
    add_backup(commands)
    _add_best(command(commands, "best", _BEST))
    return parser


def build_wordvalue_parser() -> Parser:
    parser = Parser(prog="wordvalue", description=sentence(_BEST))
    parser.set_defaults(module="best")
    _add_best(parser)
    return parser


def _add_serve(commands: Commands) -> None:
    serve = command(commands, "serve", "serve the site and its API")
    serve.epilog = (
        "Each option is also a variable: --port is WORDHALL_PORT, and so on. "
        "Limits, logs, metrics and proxies have variables only: see docs/operating.md."
    )
    serve.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
    serve.add_argument("--port", type=int, help="the port, or 0 for any free one (default: 8000)")
    add_database(serve)
    serve.add_argument("--workers", type=int, metavar="N", help="server processes (default: 1)")
    add_word_options(serve)
    serve.add_argument(
        "--connect-api",
        action=argparse.BooleanOptionalAction,
        help="serve Letter Connect's published routes, which need no account (default: yes)",
    )


def _add_play(commands: Commands) -> None:
    play = command(commands, "play", "play a game in the terminal")
    games = play.add_subparsers(metavar="GAME", required=True)

    hand = command(games, "hand", "spend a hand of letters on words", "play_hand")
    deal = hand.add_mutually_exclusive_group()
    deal.add_argument("--letters", help="the hand to play, 2 to 30 letters (default: a random one)")
    deal.add_argument("--size", type=int, metavar="N", help="a random hand's size (default: 7)")

    draw = command(games, "draw", "find the most valuable word in seven letters", "play_draw")
    draw.add_argument("--letters", help="the seven letters to play (default: random ones)")
    for game in (hand, draw):
        game.add_argument("--deck", help="hide a word of this deck or file, and give its clue")
        game.add_argument(
            "--hide",
            choices=["cue", "response"],
            help="the side of --deck to hide: cue is the language studied",
        )
        add_word_options(game)
    _add_connect(games)
    _add_memory(games)
    add_play_crossword(games)


def _add_connect(games: Commands) -> None:
    connect = command(games, "connect", "join letters until one of you cannot", "play_connect")
    board = connect.add_mutually_exclusive_group()
    board.add_argument("--letters", help="the board: 3 to 50 of a, b and c (default: random)")
    board.add_argument("--size", type=int, metavar="N", help="a random board's size (default: 10)")
    connect.add_argument(
        "--variant",
        choices=["circle", "classic"],
        default="circle",
        help="in circle, lines may not cross (default: circle)",
    )
    connect.add_argument(
        "--against",
        choices=["easy", "perfect", "human"],
        default="easy",
        help="a bot, or a person at this keyboard (default: easy)",
    )
    connect.add_argument("--second", action="store_true", help="let the bot move first")


def _add_memory(games: Commands) -> None:
    memory = command(games, "memory", "match words with their translations", "play_memory")
    memory.add_argument(
        "--deck", default="animals", help="a deck's name or file (default: animals)"
    )
    memory.add_argument(
        "--pairs", type=int, metavar="N", help="2 to 24 (default: 8, or all of a smaller deck)"
    )
    memory.add_argument(
        "--effects", type=int, default=4, metavar="N", help="effect cards, 0 to 8 (default: 4)"
    )
    timer = memory.add_mutually_exclusive_group()
    timer.add_argument(
        "--seconds",
        type=int,
        default=10,
        metavar="N",
        help="time for a move, 3 to 120 (default: 10)",
    )
    timer.add_argument(
        "--no-timer", action="store_const", const=None, dest="seconds", help="no time limit"
    )
    memory.add_argument(
        "--script",
        choices=["kanji", "readings", "kana", "romaji"],
        default="readings",
        help="how Japanese is written (default: readings, which is kanji with their readings)",
    )
    memory.add_argument("--seed", type=int, help="the same number deals the same board")


def _add_admin(commands: Commands) -> None:
    admin = command(commands, "admin", "manage the site's administrators")
    actions = admin.add_subparsers(metavar="ACTION", required=True)
    add = command(
        actions, "add", "make an account an administrator, creating it if need be", "admin"
    )
    add.add_argument("name", metavar="NAME", help="the account's name")
    add.add_argument(
        "--reset-password", action="store_true", help="ask for an existing account's new password"
    )
    add_database(add)


def _add_solve(commands: Commands) -> None:
    solve = command(commands, "solve", "show the best possible outcome of a hand")
    solve.add_argument(
        "hands", nargs="+", metavar="HAND", help="1 to 30 letters, or - to read a hand a line"
    )
    add_word_options(solve)
    add_json(solve)


def _add_best(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help="a word list, of any size")

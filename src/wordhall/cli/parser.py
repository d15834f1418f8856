"""Every command with its options and help.

This is argparse because importing Typer alone takes most of the time that `solve` is allowed.
"""

import argparse
from importlib import import_module
from typing import NoReturn, TypeAlias

from wordhall.version import __version__

_BEST = "print a word list's most valuable word and its value"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See {self.prog} --help.\n")


Commands: TypeAlias = "argparse._SubParsersAction[Parser]"


def dispatch(parser: Parser, arguments: list[str]) -> int | None:
    options = vars(parser.parse_args(arguments))
    status: int | None = import_module(f"wordhall.cli.{options.pop('module')}").run(**options)
    return status


def build_parser() -> Parser:
    parser = Parser(
        prog="wordhall",
        description="Word games on your own words, with the best play shown afterwards.",
    )
    parser.add_argument("--version", action="version", version=f"wordhall {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    _add_serve(commands)
    _add_play(commands)
    _add_solve(commands)
    _add_decks(commands)
    _add_admin(commands)
    _add_best(_command(commands, "best", _BEST))
    return parser


def build_wordvalue_parser() -> Parser:
    parser = Parser(prog="wordvalue", description=_sentence(_BEST))
    parser.set_defaults(module="best")
    _add_best(parser)
    return parser


def _sentence(summary: str) -> str:
    return f"{summary[0].upper()}{summary[1:]}."


def _command(commands: Commands, name: str, summary: str, module: str | None = None) -> Parser:
    """A command, whose options become the arguments of `run` in its module."""
    command = commands.add_parser(name, help=summary, description=_sentence(summary))
    command.set_defaults(module=module or name)
    return command


def _add_word_options(command: Parser) -> None:
    command.add_argument("--words", metavar="FILE", help="a word list (default: built-in English)")
    command.add_argument("--values", metavar="FILE", help="a letter-values.json")


def _add_database(command: Parser) -> None:
    command.add_argument(
        "--database",
        metavar="URL",
        help="an SQLite file or a postgresql:// URL (default: a file in your data folder)",
    )


def _add_json(command: Parser) -> None:
    command.add_argument("--json", action="store_true", dest="as_json", help="a JSON object a line")


def _add_serve(commands: Commands) -> None:
    serve = _command(commands, "serve", "serve the site and its API")
    serve.epilog = "Each option is also a variable: --port is WORDHALL_PORT, and so on."
    serve.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
    serve.add_argument("--port", type=int, help="the port, or 0 for any free one (default: 8000)")
    _add_database(serve)
    serve.add_argument("--workers", type=int, metavar="N", help="server processes (default: 1)")
    _add_word_options(serve)
    serve.add_argument(
        "--connect-api",
        action=argparse.BooleanOptionalAction,
        help="serve Letter Connect's published routes, which need no account (default: yes)",
    )


def _add_play(commands: Commands) -> None:
    play = _command(commands, "play", "play a game in the terminal")
    games = play.add_subparsers(metavar="GAME", required=True)

    hand = _command(games, "hand", "spend a hand of letters on words", "play_hand")
    deal = hand.add_mutually_exclusive_group()
    deal.add_argument("--letters", help="the hand to play, 2 to 30 letters (default: a random one)")
    deal.add_argument("--size", type=int, metavar="N", help="a random hand's size (default: 7)")
    _add_word_options(hand)

    draw = _command(games, "draw", "find the most valuable word in seven letters", "play_draw")
    draw.add_argument("--letters", help="the seven letters to play (default: random ones)")
    _add_word_options(draw)
    _add_connect(games)
    _add_memory(games)


def _add_connect(games: Commands) -> None:
    connect = _command(games, "connect", "join letters until one of you cannot", "play_connect")
    board = connect.add_mutually_exclusive_group()
    board.add_argument("--letters", help="the board: 3 to 50 of a, b and c (default: random)")
    board.add_argument("--size", type=int, metavar="N", help="a random board's size (default: 10)")
    connect.add_argument(
        "--variant",
        choices=["circle", "classic"],
        default="circle",
        help="in circle, the default, lines may not cross",
    )
    connect.add_argument(
        "--against",
        choices=["easy", "perfect", "human"],
        default="easy",
        help="a bot, or a person at this keyboard (default: easy)",
    )
    connect.add_argument("--second", action="store_true", help="let the bot move first")


def _add_memory(games: Commands) -> None:
    memory = _command(games, "memory", "match words with their translations", "play_memory")
    memory.add_argument("--deck", default="animals", help="a deck's name or an iKnow goal file")
    memory.add_argument("--pairs", type=int, default=8, metavar="N", help="2 to 24 (default: 8)")
    memory.add_argument("--effects", type=int, default=4, metavar="N", help="0 to 8 (default: 4)")
    timer = memory.add_mutually_exclusive_group()
    timer.add_argument(
        "--seconds", type=int, default=10, metavar="N", help="for a move, 3 to 120 (default: 10)"
    )
    timer.add_argument(
        "--no-timer", action="store_const", const=None, dest="seconds", help="no time limit"
    )
    memory.add_argument(
        "--script",
        choices=["kanji", "readings", "kana", "romaji"],
        default="readings",
        help="how Japanese is written (default: kanji with readings)",
    )
    memory.add_argument("--seed", type=int, help="the same number deals the same board")


def _add_decks(commands: Commands) -> None:
    decks = _command(commands, "decks", "check, import and list the memory game's decks")
    actions = decks.add_subparsers(metavar="ACTION", dest="action", required=True)
    check = _command(actions, "check", "show what an import would take", "decks")
    add = _command(actions, "import", "add a deck to the site", "decks")
    listing = _command(actions, "list", "list the site's decks", "decks")
    for command in (check, add):
        command.add_argument("file", metavar="FILE", help="an iKnow goal, as JSON")
    add.add_argument("--name", help="the deck's name (default: made from its title)")
    add.add_argument("--replace", action="store_true", help="replace a deck of that name")
    for command in (add, listing):
        _add_database(command)
    for command in (check, listing):
        _add_json(command)


def _add_admin(commands: Commands) -> None:
    admin = _command(commands, "admin", "manage the site's administrators")
    actions = admin.add_subparsers(metavar="ACTION", required=True)
    add = _command(
        actions, "add", "promote an account, or make one and ask for its password", "admin"
    )
    add.add_argument("name", metavar="NAME", help="the account's name")
    add.add_argument(
        "--reset-password", action="store_true", help="ask for an existing account's new one"
    )
    _add_database(add)


def _add_solve(commands: Commands) -> None:
    solve = _command(commands, "solve", "show the best possible outcome of a hand")
    solve.add_argument(
        "hands", nargs="+", metavar="HAND", help="1 to 30 letters, or - to read a hand a line"
    )
    _add_word_options(solve)
    _add_json(solve)


def _add_best(command: Parser) -> None:
    command.add_argument("file", metavar="FILE", help="a word list, of any size")

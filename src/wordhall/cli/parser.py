"""The table of commands.

This is argparse because importing Typer alone takes most of the time that `solve` is allowed.
"""

from importlib import import_module

from wordhall.cli.analysis.arguments import (
    add_best,
    add_endgame,
    add_moves,
    add_review,
    add_simulate,
    add_solve,
)
from wordhall.cli.arguments import Parser
from wordhall.cli.bots.arguments import add_arena, add_bot, add_match, add_train
from wordhall.cli.play.arguments import add_play, add_study
from wordhall.cli.site.arguments import add_admin, add_backup, add_serve
from wordhall.cli.vocabulary.arguments import add_decks, add_define, add_find, add_judge, add_words
from wordhall.version import __version__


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
    add_serve(commands)
    add_play(commands)
    add_study(commands)
    add_solve(commands)
    add_moves(commands)
    add_simulate(commands)
    add_endgame(commands)
    add_review(commands)
    add_find(commands)
    add_judge(commands)
    add_define(commands)
    add_match(commands)
    add_arena(commands)
    add_bot(commands)
    add_train(commands)
    add_words(commands)
    add_decks(commands)
    add_admin(commands)
    add_backup(commands)
    add_best(commands)
    return parser

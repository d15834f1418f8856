"""The arguments that several commands take, and how a command is declared."""

import argparse
from typing import NoReturn, TypeAlias


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See {self.prog} --help.\n")


Commands: TypeAlias = "argparse._SubParsersAction[Parser]"


def sentence(summary: str) -> str:
    return f"{summary[0].upper()}{summary[1:]}."


def command(commands: Commands, name: str, summary: str, module: str = "") -> Parser:
    """A command, whose options become the arguments of `run` in its module."""
    added = commands.add_parser(name, help=summary, description=sentence(summary))
    added.set_defaults(module=module)
    return added


def positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 12 and int(text) > 0):
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {text[:40]!r}")
    return int(text)


def add_word_options(parser: Parser, encoded: str = "the word list") -> None:
    parser.add_argument(
        "--words",
        metavar="LIST",
        help="a word list's file or stored name (default: built-in English)",
    )
    parser.add_argument(
        "--values", metavar="FILE", help="letter values, as JSON (default: the tile set's)"
    )
    add_tiles(parser)
    add_encoding(parser, encoded)


def add_tiles(parser: Parser) -> None:
    parser.add_argument(
        "--tiles",
        metavar="SET",
        help="the tile set: en, es, fr, de, nl, pl or derived (default: detected)",
    )


def add_encoding(parser: Parser, encoded: str = "the file") -> None:
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        help=f"{encoded}'s encoding, such as cp1252 (default: detected)",
    )


def add_database(parser: Parser) -> None:
    parser.add_argument(
        "--database",
        metavar="URL",
        help="an SQLite file or a postgresql:// URL (default: a file in your data folder)",
    )


def add_json(parser: Parser) -> None:
    parser.add_argument(
        "--json", action="store_true", dest="as_json", help="print JSON, one object a line"
    )

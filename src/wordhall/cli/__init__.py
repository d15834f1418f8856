"""The command line: thin commands over the library and the server.

A command's module is imported only when it runs, which keeps the quick commands quick.
"""

from wordhall.cli.analysis.arguments import build_wordvalue_parser
from wordhall.cli.parser import build_parser, dispatch
from wordhall.cli.running import run


def main() -> None:
    """The `wordhall` command."""
    run("wordhall", lambda arguments: dispatch(build_parser(), arguments or ["--help"]))


def wordvalue() -> None:
    """The `wordvalue` command."""
    run("wordvalue", lambda arguments: dispatch(build_wordvalue_parser(), arguments))

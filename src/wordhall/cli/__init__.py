"""The command line: thin commands over the library and the server.

A command's module is imported only when it runs, which keeps the quick commands quick.
"""

from wordhall.cli.running import run


def main() -> None:
    """The `wordhall` command."""
    from wordhall.cli.parser import dispatch

    run("wordhall", dispatch)

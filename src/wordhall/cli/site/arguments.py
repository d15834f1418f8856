"""The arguments and help of `serve`, `admin`, `backup` and `restore`."""

import argparse

from wordhall.cli.arguments import (
    Commands,
    add_database,
    add_json,
    add_word_options,
    command,
)


def add_serve(commands: Commands) -> None:
    serve = command(commands, "serve", "serve the site and its API", "site.serve")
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


def add_admin(commands: Commands) -> None:
    admin = command(commands, "admin", "manage the site's administrators")
    actions = admin.add_subparsers(metavar="ACTION", required=True)
    add = command(
        actions, "add", "make an account an administrator, creating it if need be", "site.admin"
    )
    add.add_argument("name", metavar="NAME", help="the account's name")
    add.add_argument(
        "--reset-password", action="store_true", help="ask for an existing account's new password"
    )
    add_database(add)


def add_backup(commands: Commands) -> None:
    backup = command(
        commands, "backup", "copy a site, running or not, into one file", "site.backup"
    )
    backup.add_argument("file", metavar="FILE", help="the backup to write")
    backup.add_argument("--force", action="store_true", help="replace FILE if it exists")
    restore = command(commands, "restore", "put a backup into an empty database", "site.backup")
    restore.add_argument("file", metavar="FILE", help="a file that `wordhall backup` wrote")
    for parser in (backup, restore):
        parser.set_defaults(restoring=parser is restore)
        add_database(parser)
        parser.add_argument(
            "--no-replay",
            action="store_false",
            dest="replay",
            help="copy the games without checking that they replay",
        )
        add_json(parser)

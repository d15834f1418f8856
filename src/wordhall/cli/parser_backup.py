"""The options and help of `wordhall backup` and `wordhall restore`."""

from wordhall.cli.parser_parts import Commands, add_database, add_json, command


def add_backup(commands: Commands) -> None:
    backup = command(commands, "backup", "copy a site, running or not, into one file")
    backup.add_argument("file", metavar="FILE", help="the backup to write")
    backup.add_argument("--force", action="store_true", help="replace FILE if it exists")
    restore = command(commands, "restore", "put a backup into an empty database", "backup")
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

"""`wordhall admin`."""

import getpass
import sys

from wordhall.errors import BadInput, printable
from wordhall.hall.roster import open_roster
from wordhall.web.settings import read_settings


def run(name: str, database: str | None) -> None:
    with open_roster(read_settings(database=database).database) as roster:
        is_new = roster.add_admin(name, _ask_password)
    print(f"{printable(name)} is {'a new' if is_new else 'now an'} administrator.")


def _ask_password() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.readline().rstrip("\r\n")
    try:
        password = getpass.getpass("Password: ")
        if password == getpass.getpass("The same again: "):
            return password
    except EOFError:
        raise BadInput("No password was given.") from None
    raise BadInput("The two passwords differ.")

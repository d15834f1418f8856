"""`wordhall admin`."""

import getpass
import sys

from wordhall.errors import BadInput, printable
from wordhall.hall.roster import open_roster
from wordhall.web.settings import read_settings


def run(name: str, reset_password: bool, database: str | None) -> None:
    with open_roster(read_settings(database=database).database) as roster:
        is_new = roster.add_admin(name, _ask_password, reset_password)
    if is_new:
        print(f"{printable(name)} is a new administrator.")
    else:
        password = "the new" if reset_password else "its own"
        print(
            f"The existing account {printable(name)} is an administrator, with {password} password."
        )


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

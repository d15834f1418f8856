"""`wordhall admin`."""

import getpass
import sys
from contextlib import closing

from wordhall.errors import BadInput, printable
from wordhall.site.admin.actions.players import add_admin
from wordhall.site.common.site import Site
from wordhall.web.features import FEATURES
from wordhall.web.settings import read_settings


def run(name: str, reset_password: bool, database: str | None) -> None:
    with closing(Site(read_settings(database=database).database, FEATURES)) as site:
        is_new = site.run(add_admin, name, _ask_password, reset_password)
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

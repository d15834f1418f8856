"""`wordhall backup` and `wordhall restore`."""

import json

from wordhall.errors import printable
from wordhall.site.upkeep.backups import back_up, restore
from wordhall.web.settings import read_settings


def run(
    restoring: bool,
    file: str,
    database: str | None,
    replay: bool,
    as_json: bool,
    force: bool = False,
) -> None:
    site = read_settings(database=database).database
    if restoring:
        counts = restore(file, site, replay=replay)
    else:
        counts = back_up(site, file, replacing=force, replay=replay)
    if as_json:
        print(json.dumps({**counts, "replayed": replay}))
        return
    copied = ", ".join(f"{n:,} {name[:-1] if n == 1 else name}" for name, n in counts.items())
    done = "Restored from" if restoring else "Backed up to"
    checked = "Every game replays." if replay else "No game was replayed."
    print(f"{done} {printable(file)}: {copied}. {checked}")

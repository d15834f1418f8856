"""Finding pupils' names in a file, for their teacher to check."""

from dataclasses import dataclass
from functools import partial

from wordhall.runtime.processes import Reporter, ignore_progress, run_job
from wordhall.site.classes.access import taught
from wordhall.site.classes.actions.pupils import taken_names
from wordhall.site.classes.queries import members
from wordhall.site.common import Player, Tx
from wordhall.site.common.players import fitted_name
from wordhall.site.vocabulary.uploads import UploadedFile
from wordhall.words.files.roster import read_roster
from wordhall.words.files.streams import MEGABYTE, unpacked_file

_LARGEST_ROSTER = 10 * MEGABYTE


@dataclass(frozen=True)
class Roster:
    """Of its `names`, the class has some `already`. A workbook has no `encoding`."""

    names: list[str]
    already: list[str]
    encoding: str | None


def preview_roster(
    tx: Tx,
    by: Player,
    class_id: str,
    file: UploadedFile,
    encoding: str | None,
    report: Reporter = ignore_progress,
) -> Roster:
    taken = set(map(str.casefold, taken_names(tx, taught(tx, by, class_id).id)))
    read, encoding = run_job(partial(_read_roster, file, encoding), report, file.is_long)
    names = [*filter(None, map(fitted_name, read))]
    return Roster(names, [it for it in names if it.casefold() in taken], encoding)


def _read_roster(
    file: UploadedFile, encoding: str | None, report: Reporter
) -> tuple[list[str], str | None]:
    with file.open(report) as stream, unpacked_file(stream, _LARGEST_ROSTER) as unpacked:
        return read_roster(unpacked, members.MOST_PUPILS, encoding)

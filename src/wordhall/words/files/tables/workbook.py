"""A program that prints a workbook as JSON: `workbook PATH MOST_BYTES MOST_CELLS WANTED`.

The first line has its sheets' titles and the one chosen, and each later one a row of that sheet.
calamine fills in a sheet's empty cells too, and ends its process when memory runs out, so it gets
a process of its own.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from python_calamine import CalamineSheet, CalamineWorkbook, CellError, SheetVisibleEnum

_MOST_SECONDS = 120


def main(path: str, most_bytes: int, most_cells: int, wanted: str) -> None:
    if sys.platform != "win32":
        import resource

        for name, most in {"AS": most_bytes, "CPU": _MOST_SECONDS, "CORE": 0}.items():
            with suppress(ValueError):  # It is lower already, or the system has no such limit.
                resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (most, most))
    book, sheets, ranks = CalamineWorkbook.from_path(path), {}, {}
    for each in book.sheets_metadata:
        sheet = sheets[each.name] = book.get_sheet_by_name(each.name, load_merged_cells=False)
        last_row, last_column = sheet.end or (0, 0)
        if (most_cells := most_cells - (last_row + 1) * (last_column + 1)) < 0:
            raise MemoryError
        if head := [[*filter(None, cells)] for _, cells in islice(_rows(sheet), 30)]:
            is_other = each.name.casefold().split() != wanted.casefold().split()
            ranks[each.name] = is_other, each.visible != SheetVisibleEnum.Visible, _is_cover(head)
    title = min(ranks, key=ranks.__getitem__, default=None)
    print(json.dumps([[*ranks], title, title is not None and not ranks[title][0]]))
    sys.stdout.writelines(f"{json.dumps(row)}\n" for row in (_rows(sheets[title]) if title else ()))


def _is_cover(rows: list[list[str]]) -> bool:
    """A title alone, lines of prose, or a form with labels such as "Class:"."""
    prose = sum(first.endswith(":") or (not rest and " " in first) for first, *rest in rows)
    return sum(map(len, rows)) == 1 or 2 * prose > len(rows)


def _rows(sheet: CalamineSheet) -> Iterator[tuple[int, list[str]]]:
    before = [""] * (sheet.start or (0, 0))[1]
    rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    for number, values in enumerate(rows, 1):
        cells = [*before, *map(_text, values)]
        if any(cells):
            yield number, cells[: max(at for at, cell in enumerate(cells, 1) if cell)]


def _text(value: object) -> str:
    if isinstance(value, CellError | bool):
        return str(value).upper() if isinstance(value, bool) else "#N/A"
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), json.loads(sys.argv[4]))

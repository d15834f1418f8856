"""`wordhall words`."""

import json
import sys
from pathlib import Path
from typing import Any

from wordhall.cli.output import write_out
from wordhall.cli.running import tell
from wordhall.cli.sources import stored_words
from wordhall.cli.vocabulary.doubts import advice
from wordhall.words.files.streams import open_file
from wordhall.words.lists.reader import ParsedList, read_word_file
from wordhall.words.lists.writer import write_word_list
from wordhall.words.tile_sets import name_of, title_of

_SKIPPED_ON_IMPORT = 10


def run(action: str, **options: Any) -> None:
    actions: Any = {"check": _check, "import": _import, "list": _list, "export": _export}
    actions[action](**options)


def _read(file: str, column: int | None, **choices: Any) -> ParsedList:
    with open_file(file) as stream:
        return read_word_file(stream, column=None if column is None else column - 1, **choices)


def _check(as_json: bool, **choices: Any) -> None:
    read = _read(**choices)
    if as_json:
        skipped = [{"line": each.line, "reason": each.reason} for each in read.skipped]
        report = {"words": len(read.uses), "skipped": skipped}
        more = {"tiles": name_of(read.tiles), "encoding": read.encoding, "notes": read.notes}
        report |= {"defined": len(read.definitions)} if read.definitions else {}
        print(json.dumps(report | more | {"doubts": read.doubts}))
        return
    encoding = f", read as {read.encoding}" if read.encoding else ""
    print(f"{len(read.uses):,} words; tiles: {title_of(read.tiles)}{encoding}")
    sys.stdout.writelines(f"{line}\n" for line in _report(read))


def _import(name: str | None, replace: bool, database: str | None, **choices: Any) -> None:
    from wordhall.site.vocabulary.lists.actions import publish_list
    from wordhall.site.vocabulary.lists.editing import KEPT_DEFINITIONS
    from wordhall.site.vocabulary.uploads import title_from

    read = _read(**choices)
    for line in _report(read, _SKIPPED_ON_IMPORT):
        tell(line)
    title = name or title_from(Path(choices["file"]).name)
    with stored_words(database) as site:
        saved = site.run(publish_list, read.word_list(), title, replace)
    if saved.definitions and not read.definitions:
        tell(KEPT_DEFINITIONS)
    print(f"Imported {saved.size:,} words as {saved.name}")


def _report(read: ParsedList, most: int | None = None) -> list[str]:
    lines = [f"Skipped line {each.line}: {each.reason}." for each in read.skipped[:most]]
    if more := len(read.skipped) - len(lines):
        lines.append(f"Skipped {more:,} more, which wordhall words check lists.")
    kept = [f"Words with a definition, which is kept: {len(read.definitions):,}."]
    return [
        *(kept if read.definitions else ()),
        *read.notes,
        *advice(read.doubts, "--column N"),
        *lines,
    ]


def _list(as_json: bool, database: str | None) -> None:
    from wordhall.site.vocabulary.lists.views import listing

    with stored_words(database) as site:
        lists = site.run(listing)
    for each in lists:
        fields = {name: getattr(each, name) for name in ("name", "title", "size", "language")}
        line = f"{each.name}: {each.title}, {each.size:,} words ({each.language})"
        print(json.dumps(fields) if as_json else line)
    if not lists:
        tell("No list is stored yet. Add one with wordhall words import FILE.")


def _export(name: str, file: str | None, database: str | None) -> None:
    from wordhall.site.vocabulary.lists.source import as_imported, saved_list

    with stored_words(database) as site:
        words = site.run(as_imported, site.run(saved_list, name))
    write_out(write_word_list(words), file)

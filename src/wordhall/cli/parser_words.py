"""The definitions of `wordhall words` and `wordhall decks`."""

from wordhall.cli.parser_parts import (
    Commands,
    Parser,
    add_database,
    add_encoding,
    add_json,
    add_tiles,
    command,
    positive,
)


def add_words(commands: Commands) -> None:
    readers, _ = _add_actions(commands, "words", "word list", "text, CSV, TSV or xlsx")
    for reader in readers:
        add_tiles(reader)
        reader.add_argument(
            "--column", type=positive, metavar="N", help="a table's word column, counted from 1"
        )


def add_decks(commands: Commands) -> None:
    formats = "iKnow JSON, CSV, TSV, xlsx, Anki text or .apkg"
    readers, export = _add_actions(commands, "decks", "deck", formats)
    for reader in readers:
        for side, what in (("cue", "the language studied"), ("response", "the learner's language")):
            reader.add_argument(
                f"--{side}-column",
                type=positive,
                metavar="N",
                help=f"the column in {what}, counted from 1",
            )
            reader.add_argument(f"--{side}-language", metavar="CODE", help=f"{what}, such as fr")
        reader.add_argument(
            "--reading-column", type=int, metavar="N", help="the column of readings, or 0 for none"
        )
        reader.add_argument("--swap", action="store_true", help="exchange the two sides")
    export.add_argument(
        "--format",
        choices=["json", "csv"],
        dest="form",
        help="only json keeps everything (default: json, or csv if FILE ends in .csv)",
    )


def _add_actions(
    commands: Commands, name: str, noun: str, formats: str
) -> tuple[list[Parser], Parser]:
    """Returns the actions that read a file, and the export."""
    parent = command(commands, name, f"check, import, list and export {noun}s")
    actions = parent.add_subparsers(metavar="ACTION", dest="action", required=True)
    check = command(actions, "check", "show what an import would take", name)
    add = command(actions, "import", f"add a {noun} to the site", name)
    listing = command(actions, "list", f"list the site's {noun}s", name)
    export = command(actions, "export", f"write a stored {noun} to a file", name)
    for reader in (check, add):
        reader.add_argument("file", metavar="FILE", help=formats)
        add_encoding(reader)
        reader.add_argument("--sheet", metavar="TITLE", help="the sheet to read, in an xlsx file")
    add.add_argument("--name", help=f"the {noun}'s name (default: made from its title)")
    add.add_argument("--replace", action="store_true", help=f"replace a {noun} of that name")
    export.add_argument("name", metavar="NAME", help=f"the {noun}'s name")
    export.add_argument(
        "file", nargs="?", metavar="FILE", help="the file to write (default: standard output)"
    )
    for action in (add, listing, export):
        add_database(action)
    for action in (check, listing):
        add_json(action)
    return [check, add], export

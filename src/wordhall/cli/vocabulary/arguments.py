"""The arguments and help of `words` and `decks`."""

from argparse import BooleanOptionalAction

from wordhall.cli.arguments import (
    Commands,
    Parser,
    add_database,
    add_encoding,
    add_json,
    add_tiles,
    add_word_options,
    command,
    positive,
)


def add_words(commands: Commands) -> None:
    readers, _ = _add_actions(
        commands, "words", "word list", "text, CSV, TSV, xlsx, xls, ods, Markdown, JSON or .dic"
    )
    for reader in readers:
        add_tiles(reader)
        reader.add_argument(
            "--column", type=positive, metavar="N", help="a table's word column, counted from 1"
        )


def add_decks(commands: Commands) -> None:
    formats = "text, CSV, TSV, xlsx, xls, ods, Markdown, JSON, Anki text or .apkg"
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
        reader.add_argument("--part", metavar="NAME", help="take only this subdeck or tag")
        reader.add_argument("--swap", action="store_true", help="exchange the two sides")
        reader.add_argument(
            "--spelling", action="store_true", default=None, help="make a spelling list"
        )
    readers[-1].add_argument(
        "--afresh", action="store_true", help="with --replace, forget how the deck was read before"
    )
    export.add_argument(
        "--format",
        choices=["json", "csv", "apkg"],
        dest="form",
        help="only json keeps everything (default: as FILE ends, or else json)",
    )


def _add_actions(
    commands: Commands, name: str, noun: str, formats: str
) -> tuple[list[Parser], Parser]:
    """Returns the actions that read a file, and the export."""
    parent = command(commands, name, f"check, import, list and export {noun}s")
    actions = parent.add_subparsers(metavar="ACTION", dest="action", required=True)
    module = f"vocabulary.{name}"
    check = command(actions, "check", "show what an import would take", module)
    add = command(actions, "import", f"add a {noun} to the site", module)
    listing = command(actions, "list", f"list the site's {noun}s", module)
    export = command(actions, "export", f"write a stored {noun} to a file", module)
    for reader in (check, add):
        reader.add_argument("file", metavar="FILE", help=formats)
        add_encoding(reader)
        reader.add_argument("--sheet", metavar="TITLE", help="the sheet to read, in a workbook")
        reader.add_argument(
            "--separator", metavar="NAME", help="what parts the cells, such as comma, dash or none"
        )
        reader.add_argument(
            "--header", action=BooleanOptionalAction, help="whether the first row names the columns"
        )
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


def add_find(commands: Commands) -> None:
    find = command(commands, "find", "find words, and show their hooks", "vocabulary.find")
    find.add_argument("--anagram", metavar="TILES", help="made of all these tiles; ? is a blank")
    find.add_argument("--within", metavar="TILES", help="made of some of these tiles")
    find.add_argument("--pattern", metavar="P", help="of this shape: ? is a tile, and * any run")
    find.add_argument("--length", type=positive, metavar="N", help="of this many tiles")
    find.add_argument("--having", default="", metavar="TILES", help="with all of these tiles")
    find.add_argument("--lacking", default="", metavar="TILES", help="with none of these tiles")
    find.add_argument("--common", action="store_true", help="common words only")
    find.add_argument(
        "--likeliest", type=positive, metavar="N", help="only the N likeliest to be drawn, in order"
    )
    add_word_options(find)
    add_json(find)


def add_judge(commands: Commands) -> None:
    judge = command(
        commands, "judge", "give one verdict on all of a play's words", "vocabulary.judge"
    )
    judge.add_argument(
        "play", nargs="+", metavar="WORD", help="its words, or - to read a play a line"
    )
    add_word_options(judge)
    add_json(judge)


def add_define(commands: Commands) -> None:
    define = command(commands, "define", "look a word up in the dictionary", "vocabulary.define")
    define.add_argument(
        "text", nargs="+", metavar="TEXT", help="a word as it stands, or - to read one a line"
    )
    define.add_argument(
        "--language", metavar="CODE", help="its language, such as ja (default: any that fits)"
    )
    define.add_argument(
        "--words", metavar="LIST", help="also use the definitions in this word list, a file or name"
    )
    define.add_argument("--into", metavar="CODE", help="the language in which to explain it")
    define.add_argument(
        "--dictionary",
        action="append",
        default=[],
        dest="files",
        metavar="FILE",
        help="also use this dictionary, a ZIP file in Yomitan's format",
    )
    add_json(define)

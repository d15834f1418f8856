"""How to overrule a reader's guesses."""

from collections.abc import Iterable

from wordhall.words.files.tables.table import Doubt


def advice(doubts: Iterable[Doubt], column_options: str) -> list[str]:
    ways = {
        "sheet": "To read another sheet, give --sheet TITLE.",
        "separator": "To part the lines otherwise, give --separator, such as comma, space or none.",
        "header": "To settle whether there is a header, give --header or --no-header.",
        "columns": f"To take other columns, give {column_options}.",
        "languages": "To name the languages, give --cue-language and --response-language.",
    }
    return [ways[each] for each in dict.fromkeys(doubts)]

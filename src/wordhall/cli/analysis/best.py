"""`wordhall best`, and the same as a script of its own, `wordvalue`."""

from wordhall.errors import printable
from wordhall.words.files.streams import open_file
from wordhall.words.lists.plain_value import best_word_in


def run(file: str) -> None:
    with open_file(file) as stream:
        word, value = best_word_in(stream)
    print(printable(word), value)

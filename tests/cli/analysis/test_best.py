import io
import tracemalloc

import pytest

from tests.support import assert_refused, outside_file, run
from tests.words.lists.test_reader import HEADED_FORMS, SAVED_FORMS
from wordhall.words.lists.plain_value import best_word_in


def test_both_commands_print_the_word_as_written_and_its_value(write):
    path = write("bob\nJean-Paul\nPaul-Jean\nbarb\nfizz2zz\n")
    assert run(path, program="wordvalue").stdout == run("best", path).stdout == "Jean-Paul 17\n"


def test_web2_s_best_word():
    result = run(outside_file("/usr/share/dict/web2"), program="wordvalue")
    assert result.stdout == "benzalphenylhydrazone 56\n"


@pytest.mark.parametrize("form", SAVED_FORMS | HEADED_FORMS)
def test_titles_comments_and_definitions_are_not_words(write, form):
    with write((SAVED_FORMS | HEADED_FORMS)[form]).open("rb") as stream:
        word, value = best_word_in(stream)
    assert (word.lower(), value) == ("zebra", 16)


def test_memory_does_not_grow_with_the_file():
    def peak(lines):
        stream = io.BytesIO(b"abcdefghijklmnopqrstuvwxy\n" * lines + b"z" * 10)
        tracemalloc.start()
        try:
            assert best_word_in(stream) == ("z" * 10, 100)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(400_000) < 1.2 * peak(40_000)


@pytest.mark.parametrize(
    ("content", "cause"),
    [("", "empty"), ("\n \n", "empty"), ("12\n# x\n", "no word"), (bytes(range(256)), "binary")],
)
def test_a_file_with_no_word_is_one_line(write, content, cause):
    assert_refused(run(write(content), program="wordvalue"), cause)


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["nowhere"], "no such file"), (["."], "folder"), ([], "FILE")]
)
def test_a_bad_argument_is_one_line(arguments, cause):
    assert_refused(run(*arguments, program="wordvalue"), cause)

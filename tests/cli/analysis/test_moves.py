import json

import pytest

from tests.games.crossword.test_position import FACET
from tests.support import assert_refused, run


@pytest.fixture
def moves(write):
    words = write("facets\nat\nta\n")
    return lambda *arguments, **options: run("moves", *arguments, "--words", words, **options)


def test_totals_cover_all_plays_whatever_is_listed(moves):
    whole = json.loads(moves(f"{FACET} AST/ -5/20 0 lex X;", "--json").stdout)
    scores = [play["score"] for play in whole["plays"]]
    assert (whole["count"], whole["score_sum"]) == (len(scores), sum(scores))
    assert scores == sorted(scores, reverse=True)
    top = json.loads(moves(FACET, "AST/", "-5/20", "0", "--json", "--top", 1).stdout)
    assert top == whole | {"plays": whole["plays"][:1]}


def test_a_bad_line_fails_the_command_but_not_the_others(moves):
    result = moves("-", typed=f"\ufeff{FACET} S\r\n\n{FACET} ABCDEFGH\r{FACET} Q\n")
    assert result.returncode == 1
    assert result.stdout == "S: 1 play\n  11  8D  FACETS\nQ: 0 plays\n"
    assert result.stderr.startswith("wordhall: line 3: Rack 1 has 8 tiles")


def test_a_board_needs_a_rack(moves):
    assert_refused(moves(FACET), "no rack")

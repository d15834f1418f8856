"""`endgame`, `simulate`, `moves --by equity`, `find` and `judge`."""

import json
import os

import pytest

import wordhall
from tests.search.crossword.test_endgame import small_ending
from tests.search.crossword.test_late import late_position
from tests.support import assert_refused, run

OPENING = "15/15/15/15/15/15/15/5PLANT5/15/15/15/15/15/15/15 IIIUUVW/ 0/14 0"


def objects(*arguments, **options):
    result = run(*arguments, "--json", **options)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_endgame_answers_each_line_and_reports_a_bad_one():
    position = small_ending(1)
    solved = position.solve_endgame()
    asked = "endgame", "--threads", 1  # with more, either of two equal moves may come first
    result = run(*asked, "-", "--json", typed=f"{OPENING}\n{position.cgp()}\n")
    assert (result.returncode, result.stderr.count("line 1: An end game has at most 2")) == (1, 1)
    found = json.loads(result.stdout)
    assert (found["value"], found["exact"]) == (solved.value, True)
    assert position.is_legal(found["line"][0])
    assert (found["floor"], found["result"]) == (solved.value, solved.result)
    assert [it["left"] for it in found["turns"]] == [it.left for it in solved.turns]
    first, _, turn, *_, last = run(*asked, position.cgp()).stdout.splitlines()
    assert first.startswith(f"{solved.value:+} for the mover, proved")
    assert turn.startswith(f"Mover   {solved.line[0]}")
    assert last.endswith("{} to {}".format(*solved.final_scores))


def test_endgame_gives_each_move_s_chance_with_tiles_in_the_bag():
    position = late_position(2)
    (found,) = objects("endgame", position.cgp(), "--seconds", 0.5)
    wins = [each["win"] for each in found["moves"]]
    assert wins == sorted(wins, reverse=True)
    assert len(wins) + found["untried"] == len(position.moves()) + 1


def test_simulate_gives_what_the_library_does():
    asked = "simulate", OPENING, "--top", 3, "--iterations", 32, "--seed", 5
    own = wordhall.crossword_position(OPENING).simulate(3, iterations=32, seed=5)
    (found,) = objects(*asked)
    assert [(it["move"], it["win"]) for it in found["moves"]] == [
        (str(it.move), it.win) for it in own.moves
    ]
    assert "96 playouts" in run(*asked).stdout
    (found,) = objects(*asked, "--moves=-VW, -")
    assert {each["move"] for each in found["moves"]} == {"-VW", "-"}


def test_moves_by_equity_has_exchanges_and_a_named_lexicon_is_mentioned():
    result = run("moves", f"{OPENING} lex CSW21;", "--by", "equity", "--json")
    plays = json.loads(result.stdout)["plays"]
    assert [it["equity"] for it in plays] == sorted((it["equity"] for it in plays), reverse=True)
    assert "-IIIUUVW" in [it["move"] for it in plays]
    assert "lexicon CSW21" in result.stderr


def test_find_and_judge(write):
    words = "--words", write("at\ncat\nact\ncats\nscat\nbat\n")
    assert objects("find", "--anagram", "ca?", *words) == [
        {"word": "act", "front_hooks": [], "back_hooks": []},
        {"word": "cat", "front_hooks": ["s"], "back_hooks": ["s"]},
    ]
    assert run("find", "--pattern", "?at", "--lacking", "c", *words).stdout.split() == ["BAT"]
    verdicts = objects("judge", "-", *words, typed="CAT, at\ncat dog\n")
    assert [each["valid"] for each in verdicts] == [True, False]
    assert "dog" not in run("judge", "cat", "dog", *words).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["endgame", OPENING, "--seconds", "nan"], "seconds above 0"),
        (["simulate", OPENING, "--iterations", 10**9], "iterations from 1 to 1,000,000"),
        (["simulate", OPENING, "--moves", "1A VIU"], "touch"),
        (["simulate", "15/15 AB"], "15 rows"),
        (["find", "--anagram", "a1"], "1"),
    ],
)
def test_refusals(arguments, cause):
    assert_refused(run(*arguments), cause)


def test_a_stored_list_judges_the_positions_and_records_that_name_it(write, tmp_path):
    database = tmp_path / "own.db"
    own = {"env": os.environ | {"WORDHALL_DATABASE": str(database)}}
    asked = "moves", f"{OPENING} lex CSW21;", "--json"
    assert ("lexicon CSW21" in run(*asked, **own).stderr, database.exists()) == (True, False)
    run("words", "import", write("plantu\nzzq\n"), "--name", "csw21", "--tiles", "en", **own)
    result = run(*asked, **own)
    assert (json.loads(result.stdout)["plays"][0]["word"], result.stderr) == ("PLANTU", "")
    record = write("#lexicon CSW21\n>a: QZ? 8G ZzQ +40 40\n>b: S 8G ...S +21 21\n", "game.gcg")
    (review,) = objects("review", record, **own)
    assert [turn["phonies"] for turn in review["turns"]] == [[], ["ZzQS"]]


def test_the_likeliest_of_any_length_are_those_likeliest_to_be_drawn():
    words = wordhall.word_list(["aerations", "at", "eat", "qi", "retains", "zzzz"])
    assert words.find(likeliest=6) == ["at", "eat", "qi", "retains", "aerations", "zzzz"]


def test_the_judge_passes_over_punctuation_and_refuses_a_slip():
    plays = ["cat.", '"Cat"; dog!', "(CAT)S / at", "c[a]t", "can't", "cat dgo."]
    verdicts = objects("judge", "-", typed="\n".join(plays))
    assert [each["valid"] for each in verdicts] == [True] * 4 + [False] * 2
    for slip, stray in (("ca?", "?"), ("8H CAT", "8"), ("C.T", ".")):
        assert_refused(run("judge", slip), f'"{stray}" is not a letter')


def test_a_tile_of_several_letters_may_stand_in_brackets(write):
    words = "--words", write("chico\ncho\nco\nocho\nhoc\n"), "--tiles", "es"
    assert run("find", "--anagram", "o[CH]", *words).stdout.split() == ["o", "CHO"]
    assert run("find", "--anagram", "o[C][H]", *words).stdout.split() == ["HOC"]
    assert run("find", "--pattern", "[ch]*", "--having", "[I]", *words).stdout.split() == ["CHICO"]
    assert objects("judge", "[CH]ICO", *words)[0]["valid"]
    assert_refused(run("find", "--pattern", "[CH]AT"), 'no tile for "[CH]"')

import json
import re

from tests.support import assert_refused, known_answers, run

RECORD = """\
#player1 ann Ann\x1b[31m
#player2 bo Bo
>ann: AEINRST 8G RAT +6 6
>bo: GQ H7 G.Q +13 13
#note Worth a try
>bo: GQ -- -13 0
"""


def test_json_has_the_scores_and_a_verdict_for_each_turn():
    review = json.loads(run("review", known_answers("gcg/doug_v_emely.gcg"), "--json").stdout)
    assert (review["scores"], review["names"]) == ([451, 345], ["doug", "emely"])
    assert (len(review["turns"]), review["turns"][0]["played"]["word"]) == (26, "WINDY")
    assert review["turns"][0]["exact"] is False


def test_text_gives_verdicts_phonies_notes_and_accuracy(write):
    words = write("rat\nretains\n")
    text = run("review", write(RECORD.encode("utf-16"), "game.gcg"), "--words", words).stdout
    assert "8G RAT 6              blunder, lost " in text
    assert "(estimate); best was " in text
    assert "Missed seven-tile play: " in text
    assert "Not in the list: GAQ\n       Note: Worth a try\n" in text
    assert "Scores when the record breaks off: Ann\\x1b[31m 6, Bo 0\n" in text
    assert re.search(r"accuracy [\d.]+% over 1 turn, .* 1 seven-tile play missed", text)
    assert "Bo: no turn could be judged" in text


def test_a_record_in_other_tiles_keeps_its_scores_and_says_why_it_is_unjudged():
    result = run("review", known_answers("gcg/polish_endgame.gcg"), "--json")
    review = json.loads(result.stdout)
    assert review["scores"] == [316, 323]
    assert {turn["verdict"] for turn in review["turns"]} == {"unjudged"}
    assert "Polish tiles" in result.stderr


def test_a_damaged_record_is_one_line(write):
    damaged = write(RECORD.replace("+6 6", "+6"), "game.gcg")
    assert_refused(run("review", damaged), "game.gcg: Line 3: Expected the total")

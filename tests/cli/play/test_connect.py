from tests.support import assert_refused, run


def play(*options, typed):
    return run("play", "connect", *options, typed=typed)


def test_two_people_play_a_classic_game_and_learn_that_the_deal_decided_it():
    options = ("--letters", "abc", "--against", "human", "--variant", "classic")
    result = play(*options, typed="1 2\nwhat\n2 1\n?\nb2-c3\n3,1\n")
    assert result.stderr.splitlines() == [
        "Type the numbers of two letters, such as 1 2.",
        "Those two letters are already joined.",
    ]
    assert "Player 2: ?\nA1-C3  B2-C3\n" in result.stdout
    assert result.stdout.endswith(
        "Player 1 won.\nA classic game on this board always lasts 3 moves.\n"
    )


def test_a_circle_game_names_the_move_that_gave_the_win_away():
    result = play("--letters", "bbcaac", "--against", "perfect", typed="2 3\nresign\n")
    assert "The perfect bot won.\nYou gave the win away at move 1, B2-C3;" in result.stdout


def test_resigning_a_won_position_is_pointed_out():
    assert "You resigned a won position." in play("--letters", "bbcaac", typed="resign\n").stdout


def test_the_bot_may_begin_and_the_end_of_input_leaves_cleanly():
    result = play("--second", typed="")
    assert (result.returncode, result.stderr, result.stdout.count("bot joins")) == (0, "", 1)


def test_a_bad_board_is_one_line():
    assert_refused(play("--letters", "abx", typed=""), "A, B or C")

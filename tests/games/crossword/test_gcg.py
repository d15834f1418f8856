"""Reading and writing GCG."""

import gzip
import io
import json
import re
import unicodedata
from dataclasses import replace
from itertools import chain
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import full
from tests.games.crossword.table import RULES, seated, take_turns
from tests.support import FakeClock, known_answers, table
from wordhall.errors import BadInput, TooLarge
from wordhall.games.crossword.dealing import CrosswordOptions
from wordhall.games.crossword.gcg.reading import read_gcg
from wordhall.games.crossword.gcg.writing import write_gcg
from wordhall.games.crossword.moves import Pass, Play
from wordhall.games.interface import Onlooker, Resign
from wordhall.library.sources import word_list, word_store_of

REAL_RECORDS = [
    "capp", "doug_v_emely", "fivepoint", "incomplete_elise", "josh2", "logan", "name_iso8859-1",
    "noah_vs_peter", "polish_endgame", "some_isc_game", "utf8_dos",
]  # fmt: skip
RECORD = """\
#player1 zoé Zoé Brûlé
#player2 bo Bo
#title Club night
#description Round 1
>zoé: ACTDOGS 8g CAT +10 10
#note A slow start,
and a safe one.
>bo: QZEEE?S G8 .ZQ +23 23
>bo: QZEEE?S -- +0 0
>zoé: DS 8G CATS +6 16 CATS, again
>zoé: (challenge) +5 21
>bo: -3 +0 0
>zoé: DOGIIUV -UV +0 21
>bo: ?O I8 .Oe +3 3
>zoé: DOGIIEE - +0 21
>bo: (time) -10 -7
#rack2 QZ
"""


def hindsight(content, word_store=None, **options):
    content = content if isinstance(content, bytes) else content.encode()
    record = read_gcg(io.BytesIO(content), word_store or word_store_of(None, None), **options)
    state = RULES.fold(RULES.initial(record.deal), chain(*record.commits))
    assert RULES.is_over(state)
    return RULES.view(state, Onlooker.HINDSIGHT)


def real(name):
    return hindsight(known_answers(f"gcg/{name}.gcg").read_bytes())


def exported(view):
    return write_gcg(view, [seat.name or f"Ann {n}" for n, seat in enumerate(view.seats)])


def without_racks(view):
    return [replace(line, rack=None) for line in view.sheet]


def move_at_random(played):
    take_turns(played, RULES.random_move(played.state, played.state.mover, played.context()))


def assert_survives_export(played):
    before = played.view(Onlooker.HINDSIGHT)
    after = hindsight(exported(before), played.context().word_store)
    for part in ("sheet", "board", "ending", "challenge", "tiles"):
        assert getattr(after, part) == getattr(before, part)
    seats = [
        replace(each, name=f"Ann {n}", seconds_left=None) for n, each in enumerate(before.seats)
    ]
    assert list(after.seats) == seats
    return after


@pytest.mark.parametrize("name", REAL_RECORDS)
def test_a_real_record_gives_its_scores_agrees_with_our_scorer_and_survives_export(name):
    view = real(name)
    scores = json.loads(known_answers("gcg/scores.json").read_text())[f"{name}.gcg"]
    assert [seat.score for seat in view.seats] == scores
    for play in (line for line in view.sheet if line.kind == "play"):
        bonus = 50 * (len(play.squares) == 7)
        assert sum(word.points for word in play.words) + bonus == play.points
    assert hindsight(exported(view)) == view


def test_real_records_tell_their_tiles_names_endings_and_last_racks():
    polish, doug = real("polish_endgame"), real("doug_v_emely")
    assert (polish.language, polish.word_list, polish.sheet[0].phonies) == ("pl", "", ())
    assert [seat.name for seat in real("name_iso8859-1").seats] == ["césar", "hércules"]
    assert (doug.ending, [seat.rank for seat in doug.seats]) == ("went_out", [1, 2])
    assert ["".join(tile.letter for tile in seat.rack) for seat in doug.seats] == ["egop", ""]
    assert real("incomplete_elise").ending == "record_ended"


def test_every_kind_of_event_is_read():
    view = hindsight(RECORD)
    assert [(line.kind, line.rack, line.points, line.total) for line in view.sheet] == [
        ("play", "ACDGOST", 10, 10),
        ("play", "EEEQSZ?", 23, 23),
        ("withdrawn", "EEEQSZ?", -23, 0),
        ("play", "DS", 6, 16),
        ("challenge_bonus", None, 5, 21),
        ("exchange", None, 0, 0),
        ("exchange", "DGIIOUV", 0, 21),
        ("play", "O?", 3, 3),
        ("pass", "DEEGIIO", 0, 21),
        ("overtime", None, -10, -7),
    ]
    assert (view.title, view.note, view.seats[0].name) == ("Club night", "Round 1", "Zoé Brûlé")
    assert view.sheet[0].note == "A slow start,\nand a safe one."
    assert (view.sheet[1].phonies, view.sheet[5].count) == (("CZQ",), 3)
    assert hindsight(exported(view)) == view


def test_recorded_points_stand_and_a_difference_is_noted_once():
    view = hindsight(">a: ACT 8G CAT +11 11\n#note Oops\n>b: - +0 0")
    assert view.seats[0].score == 11
    assert view.sheet[0].note == "Wordhall scores this play 10, not 11.\nOops"
    assert hindsight(exported(view)) == view


RESAVED = {
    "latin-1": RECORD.encode("latin-1"),
    "bom": f"#character-encoding UTF-8\n{RECORD}".encode("utf-8-sig"),
    "wrongly declared": f"#character-encoding UTF-8\n{RECORD}".encode("cp1252"),
    "utf-16": RECORD.replace("\n", "\r\n").encode("utf-16"),
    "cr": RECORD.replace("\n", "\r"),
    "spaces": RECORD.replace(" ", " \xa0\t").replace("\n", " \n\n "),
    "decomposed": unicodedata.normalize("NFD", RECORD),
    "dashes": RECORD.replace("--", "\N{EM DASH}").replace("-", "\N{EN DASH}"),
    "unknown pragmas": f"#style plain\nand more of it\n{RECORD}",
    "brackets": RECORD.replace("CATS +6", "(CAT)S +6"),
    "gzip": gzip.compress(RECORD.encode()),
}


@pytest.mark.parametrize("form", RESAVED)
def test_a_resaved_record_is_the_same_game(form):
    assert hindsight(RESAVED[form]) == hindsight(RECORD)


def test_latin_1_is_the_default_and_an_encoding_overrules_it():
    content = RECORD.replace("Zoé Brûlé", "Sigurður").replace("zoé", "s").encode("latin-1")
    assert hindsight(content).seats[0].name == "Sigurður"
    assert hindsight(content, encoding="cp1254").seats[0].name == "Sigurğur"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("8g CAT +10 10", "8g CAT +10", "Line 5: Expected the total after the points, but the"),
        ("+10 10", "ten 10", 'Line 5: Expected the points, such as +24, not "ten"'),
        ("+10 10", "+10 12", "Line 5: Expected the total 10, not 12"),
        ("8g CAT", "8g", 'Line 5: Expected a word after "8g"'),
        ("8g CAT", "CAT", "Line 5: Expected a play (8D WORD)"),
        ("8g CAT", "8z CAT", 'Line 5: "8z" is not a square'),
        ("8g CAT", "1A CAT", "Line 5: The first play must cover the centre"),
        ("8g CAT", "8g COW", 'Line 5: Expected a rack with "W"'),
        ("ACTDOGS 8g CAT", "8g CATERING", "Line 5: Expected a move of 1 to 7 tiles, not 8"),
        ("DOGIIEE", "DOGIIEEE", "Line 15: Expected a rack of at most 7"),
        ("DOGIIEE", "DOGЖ", "Line 15: There is no tile for"),
        (">bo: QZEEE?S G8", "bo: QZEEE?S G8", "Line 8: Expected an event"),
        (">bo: -3", ">al: -3", 'Line 12: Expected the nickname "zoé" or "bo", not "al"'),
        (">bo: -3", ">bo -3", "Line 12: Expected a nickname and a colon"),
        (">bo: -3", ">bo: --", "Line 12: Expected this player's play just before"),
        ("#player2 bo", "#player3 bo", "Line 5: Expected #player2"),
        ("#player2 bo", "#player5 bo", "Line 2: Expected #player1 to #player4"),
        ("#player2 bo", "#player2 zoé", "Line 2: Expected a nickname of this player's own"),
        ("#rack2 QZ", "#player1 al", "Line 17: Expected one game in the file"),
        ("#title Club night", "#wordhall-resigned bo", "Line 5: Expected no more moves"),
    ],
)
def test_damage_is_named_with_its_line(old, new, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        hindsight(RECORD.replace(old, new))


@pytest.mark.parametrize(
    ("content", "error", "message"),
    [
        ("", BadInput, "no GCG record"),
        ("#" * (2**20 + 1), TooLarge, "limit of 1 MB"),
        (">a: - +0 0\n>b: - +0 0\n" * 1001, TooLarge, "limit of 2,000 events"),
    ],
    ids=["empty", "large", "endless"],
)
def test_an_empty_or_outsized_file_is_refused(content, error, message):
    with pytest.raises(error, match=message):
        hindsight(content)


@settings(max_examples=full.count(100, 300))
@given(
    st.integers(0, len(RECORD)), st.integers(0, 12), st.text("#>:()[]?.+- \n0189AGOqzÑ", max_size=4)
)
def test_any_damage_gives_a_line_number_or_a_game_that_exports(start, length, junk):
    try:
        view = hindsight(RECORD[:start] + junk + RECORD[start + length :])
    except BadInput as refusal:
        outcome = str(refusal)
    else:
        assert without_racks(hindsight(exported(view))) == without_racks(view)
        return
    assert re.match(r"Line \d+: ", outcome)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("challenge", ["void", "single", "double", "five"])
def test_random_games_survive_export(challenge, players):
    for seed in range(4):
        options = CrosswordOptions(players, challenge=challenge, minutes=5, hints=True)
        clock, chance = FakeClock(), Random(f"{challenge} {players} {seed}")
        played = table(RULES, options, seed=chance.random(), clock=clock)
        while not played.over:
            move_at_random(played)
            clock.now += 1000 if chance.random() < 0.01 else chance.randrange(40)
            played.keep_time()
        assert_survives_export(played)


def test_a_scoreless_ending_survives_export_with_a_rack_worth_nothing():
    played, _ = seated("?", "QZ", bag="")
    take_turns(played, *[Pass()] * 6)
    assert assert_survives_export(played).ending == "scoreless"


def test_a_loss_on_time_survives_export():
    played, clock = seated("CATDOGS", "SQZEEE?", minutes=1)
    take_turns(played, Play("8G", "CAT"))
    clock.now += 3600
    played.keep_time()
    assert assert_survives_export(played).ending == "timed_out"


def test_tiles_of_several_letters_are_told_from_the_record():
    view = hindsight(">a: A[CH][LL]O? 8G [CH]A[rr]O +14 14\n>b: [RR]O H8 .[RR]O +10 10")
    assert (view.language, [tile.letter for tile in view.sheet[0].squares]) == (
        "es",
        ["ch", "a", "rr", "o"],
    )
    assert ">b: O[RR] H8 .[RR]O +10 10\n" in exported(view)
    assert hindsight(exported(view)) == view


def test_a_named_tile_set_counts_unless_a_list_is_chosen():
    record = "#tile-distribution French\n>a: 8G KIT +24 24\n>b: - +0 0"
    assert (hindsight(record).language, hindsight(record, words="mine").language) == ("fr", "en")


def test_names_cannot_break_the_record():
    played, _ = seated("A", "B", "C", "D")
    for seat in range(3):
        played.play(Resign(), seat)
    text = write_gcg(played.view(Onlooker.HINDSIGHT), ["A: b\n>x:\x00 - +9 9", "Jo", "Jo", " "])
    view = hindsight(text)
    assert [seat.name for seat in view.seats] == ["A: b >x: - +9 9", "Jo", "Jo_3", "player4"]
    assert [seat.rank for seat in view.seats] == [4, 3, 2, 1]


@pytest.mark.parametrize(
    "words",
    [
        ["ねこ", "こねこ", "いぬ", "ぬいこ"],
        ["кот", "ток", "рот", "крот"],
        ["ılık", "iki", "kil", "kıl"],
    ],
    ids=["no capitals", "cyrillic", "dotless i"],
)
def test_a_game_in_a_list_s_own_tiles_survives_export(words):
    played = table(RULES, CrosswordOptions(hints=True), words=word_list(words, tiles="derived"))
    while not played.over:
        move_at_random(played)
    assert assert_survives_export(played).board


def test_our_own_facts_are_notes_and_are_still_read_when_bare():
    played, _ = seated("CATDOGS", "SQZEEE?", challenge="double")
    take_turns(played, Play("8G", "CAT"), Resign())
    text = write_gcg(RULES.view(played.state, Onlooker.HINDSIGHT), ["Ann", "Bo"])
    assert "#wordhall" not in text
    for record in (text, re.sub("(?m)^(#note |#description )?wordhall", "#wordhall", text)):
        view = hindsight(record)
        assert (view.challenge, view.ending) == ("double", "resigned")


def test_only_one_rack_is_written_as_a_pragma():
    played, _ = seated("ACTDOGS", "EEEIIRS")
    take_turns(played, Play("8G", "CAT"), Resign())
    written = exported(assert_survives_export(played))
    assert (written.count("\n#rack"), written.count("wordhall-rack1 ")) == (1, 1)


@pytest.mark.parametrize(
    ("title", "written"),
    [("CSW21", "#lexicon CSW21"), ("nwl23", "#lexicon NWL23"), ("Celebrities", None)],
)
def test_only_a_lexicon_that_other_programs_have_is_written_as_one(title, written):
    text = exported(replace(hindsight(RECORD), list_title=title))
    assert re.findall("#lexicon.*", text) == ([written] if written else [])
    assert hindsight(text).lexicon.lower() == title.lower()
    assert exported(hindsight(text)) == text


def test_a_lexicon_tells_its_tiles_unless_the_record_names_others():
    record = "#lexicon FRA20\n>a: 8G KIT +24 24\n>b: - +0 0"
    view = hindsight(record)
    assert (view.language, view.sheet[0].note) == ("fr", None)
    assert hindsight(f"#tile-distribution english\n{record}").language == "en"


def test_several_descriptions_are_read_and_one_is_written():
    view = hindsight(RECORD.replace("Round 1", "Round 1\n#description Table 2"))
    assert view.note == "Round 1\nTable 2"
    assert re.findall("#description.*", exported(view)) == ["#description Round 1 Table 2"]


def test_an_event_has_one_note_unless_a_line_of_it_could_be_misread():
    view = hindsight(RECORD.replace("and a safe one.", "and safe.\n#note >bo: - +0 0"))
    assert "#note A slow start,\nand safe.\n#note >bo: - +0 0\n" in exported(view)
    assert hindsight(exported(view)) == view


def test_our_facts_are_read_where_other_programs_move_them():
    view = hindsight(
        "#description wordhall-hint bo ACT 8G CAT\n#player1 al Al\n#player2 bo Bo\n"
        ">bo: ACT 8G CAT +10 10\n#note Safe\nwordhall-resigned al QZ\nwordhall-challenge-rule five"
    )
    assert [(line.seat, line.kind, line.note) for line in view.sheet] == [
        (1, "hint", None),
        (1, "play", "Safe"),
        (0, "resigned", None),
    ]
    assert view.challenge == "five"


def test_a_turn_with_no_rack_is_written_with_the_tiles_that_it_spent():
    text = exported(hindsight(">a: 8G CaT +8 8\n>a: -- -8 0\n>b: -QV +0 0"))
    assert ">a: CT? 8G CaT +8 8\n>a: CT? -- -8 0\n>b: QV -QV +0 0\n" in text

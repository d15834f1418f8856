import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhall import BadInput
from wordhall.words.files.text import TextReader


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *[
            ("café\nnaïve\n", encoding)
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ],
        ("été\nélève\nfenêtre\ngarçon\noiseau\n", "cp1252"),
        ("été\nélève\nfenêtre\ngarçon\noiseau\n", "mac_roman"),
        ("żółw\nłąka\nśnieg\n", "cp1250"),
        ("żółw\nłąka\nśnieg\n", "iso8859_2"),
        ("שלום\nחתול\nכלב\nבית\nמים\nספר\nילד\n", "cp1255"),
        ("كتاب\nمدرسة\nبيت\nقطة\nماء\nولد\n", "cp1256"),
        ("แมว\nหนังสือ\nโรงเรียน\nบ้าน\nน้ำ\n", "cp874"),
        ("pisică\nţară\nşcoală\nmâine\nînvăţ\nmasă\n", "cp1250"),
        ("猫\nねこ\nテレビ\n", "cp932"),
        ("猫\nねこ\nテレビ\n", "euc_jp"),
        ("привет\nкошка\nсобака\nмолоко\nчеловек\nработа\n", "cp1251"),
    ],
)
def test_the_encoding_is_detected(text, encoding):
    assert TextReader([text.encode(encoding)]).read() == text


def test_a_legacy_letter_may_come_long_after_the_start():
    reader = TextReader([b"cat\n" * 1000, b"dog\n", b"caf\xe9\n"])
    assert list(reader.lines())[-1] == "café"


def test_a_given_encoding_overrides_detection():
    assert TextReader([b"caf\xe9"], "cp1251").read() == "cafй"


@given(
    lines=st.lists(st.text("abé猫 ", min_size=1), min_size=1),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    size=st.integers(1, 9),
)
def test_lines_do_not_depend_on_endings_or_on_where_pieces_break(lines, ending, size):
    data = ending.join(lines).encode()
    pieces = [data[start : start + size] for start in range(0, len(data), size)]
    assert list(TextReader(pieces, "utf-8").lines()) == lines


@pytest.mark.parametrize(
    ("pieces", "encoding", "cause"),
    [
        ([b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"], None, "binary"),
        ([b"abc\x01\x02def"], None, "binary"),
        (["é\n".encode(), b"a\n", b"caf\xe9\n"], None, "not all utf-8"),
        ([b"cat"], "klingon", "not a known text encoding"),
    ],
)
def test_what_is_not_text_is_refused(pieces, encoding, cause):
    with pytest.raises(BadInput, match=cause):
        TextReader(pieces, encoding).read()

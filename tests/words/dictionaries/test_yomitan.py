import io
import json

import pytest

from tests.words.dictionaries.samples import files_of, spanish, term, yomitan, zipped
from wordhall.errors import BadInput, TooLarge
from wordhall.words.dictionaries import yomitan as reader
from wordhall.words.dictionaries.built_in import shelf_for
from wordhall.words.dictionaries.loading import load_dictionary
from wordhall.words.dictionaries.structured import senses_in

CAT = term("gato", "cat")


def read(content):
    """What it says of itself, and its blocks."""
    blocks = []
    return reader.read_yomitan(io.BytesIO(content), blocks.extend), blocks


def node(tag, *content, role=None):
    return {"tag": tag, "content": list(content), "data": {"content": role} if role else {}}


@pytest.fixture
def shelf(write):
    return lambda language, content: shelf_for(language, [load_dictionary(write(content))])


def test_inflected_forms_are_found_by_rule_and_as_the_dictionary_lists_them(shelf):
    look_up = shelf("es", spanish()).look_up
    first = look_up("¿Hablábamos de gatos?")[0]
    assert (first.word, first.senses, first.kind) == ("hablar", ("to speak", "to talk"), "verb")
    assert look_up("dámelo")[0].word == "dar"
    assert look_up("gatos")[0].senses == ("cat <b>or</b> jack",)


def test_a_japanese_one_conjugates_and_comes_before_the_built_in_one(shelf):
    terms = [
        term("打つ", "schlagen, selten", reading="うつ", rules="v5", score=1),
        term("打つ", "schlagen", reading="うつ", rules="v5", score=9),
        term("ぬぽる", "erfunden", rules="v1"),
    ]
    look_up = shelf("ja", yomitan(terms, targetLanguage="de")).look_up
    own, built_in, *_ = look_up("打ちました")
    assert (own.senses, own.into) == (("schlagen", "schlagen, selten"), "de")
    assert (built_in.word, built_in.dictionary) == ("打つ", "EDICT")
    assert look_up("ぬぽなかった")[0].word == "ぬぽる"
    assert "Test" in [it.dictionary for it in look_up("うつ")]


def test_structured_senses_become_a_plain_list():
    ruby = node("ruby", "猫", node("rp", "("), node("rt", "ねこ"))
    glosses = node("ul", node("li", "cat"), node("li", "puss"), role="glossary")
    first = node("li", glosses, node("div", "An example.", role="example-sentence"))
    second = node("li", "see ", node("a", ruby), {"tag": "img", "path": "cat.png"})
    labelled = [node("span", "noun"), node("ol", first, first)]
    plain = node("ol", node("li", "cat", node("div", "An example.", role="example")), second)
    found = [senses_in({"type": "structured-content", "content": it}) for it in (labelled, plain)]
    assert found == [["cat; puss"] * 2, ["cat", "see 猫"]]
    assert senses_in({"type": "text", "text": "one\ttab\ntwo"}) == ["one tab", "two"]
    assert senses_in({"type": "image", "path": "cat.png"}) == []


def test_a_file_as_people_save_it_is_read_like_a_clean_one():
    files = files_of([CAT], [term("niño", "child")])
    clean = read(zipped(files))
    in_a_folder = {f"Spanish/{name}": text for name, text in files.items()}
    with_marks = {name: "\ufeff" + text.replace(", ", ",\r\n") for name, text in files.items()}
    decomposed = {name: text.replace("ñ", "n\u0303") for name, text in files.items()}
    oldest = files_of([["gato", "", "", "", 0, "cat"], ["niño", "", "", "", 0, "child"]], format=1)
    for each in (
        in_a_folder | {"__MACOSX/Spanish/._index.json": "?"},
        with_marks,
        decomposed,
        oldest,
    ):
        assert read(zipped(each)) == clean


def test_entries_with_no_word_or_no_text_are_counted():
    deep = json.loads('{"tag": "div", "content": ' * 200 + '"lost"' + "}" * 200)
    odd = [None, [], term("", "empty"), term("x" * 101, "long"), term("pic", {"type": "image"})]
    odd += [
        term("deep", {"type": "structured-content", "content": deep}),
        ["a", "", "", "", "1", []],
    ]
    about, _ = read(yomitan([CAT, *odd]))
    assert (about.size, about.skipped, about.language) == (1, 7, "und")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"gato\tcat", "no ZIP file"),
        (yomitan([CAT])[:-30], "damaged or cut short"),
        (zipped({"a.txt": "a"}), "no index.json"),
        (zipped({"index.json": "{"}), '"index.json" is not valid JSON'),
        (yomitan([CAT], title=" "), "no title"),
        (yomitan([CAT], format=4), "formats 1 to 3"),
        (zipped(files_of() | {"kanji_bank_1.json": "[]"}), "no terms"),
        (
            zipped(files_of([CAT]) | {"term_bank_2.json": '[["a"'}),
            '"term_bank_2.json" is not valid',
        ),
        (
            zipped(files_of() | {"term_bank_1.json": b'[["\xff"]]'}),
            '"term_bank_1.json" is not valid',
        ),
        (yomitan({"gato": "cat"}), "not valid JSON"),
        (zipped(files_of() | {"term_bank_1.json": "[" * 100_000}), "not valid JSON"),
        (yomitan([], [["gato"]]), "no entry with a word"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_damaged_one_is_refused_with_the_cause(content, cause):
    with pytest.raises(BadInput, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("limit", "cause"),
    [("MOST_ENTRIES", "limit of 1 items"), ("LARGEST_UNPACKED", "Unpacked, the file is larger")],
)
def test_one_past_a_limit_is_refused(monkeypatch, limit, cause):
    monkeypatch.setattr(reader, limit, 1)
    with pytest.raises(TooLarge, match=cause):
        read(yomitan([CAT, CAT]))


def test_entries_are_whole_across_the_pieces_in_which_a_bank_is_read(monkeypatch):
    content = zipped(files_of() | {"term_bank_1.json": json.dumps([CAT] * 99, indent=2)})
    whole = read(content)
    monkeypatch.setattr(reader, "LARGEST_ENTRY", 100)
    assert (read(content), whole[0].size) == (whole, 99)


@pytest.mark.parametrize(
    "senses", [["cat " * 600_000], ["cat " * 2_000_000], ["cat"] * 900_000], ids=len
)
def test_an_endless_entry_is_refused_before_it_is_held(senses):
    with pytest.raises(TooLarge, match="An entry is larger than the limit of 2 MB"):
        read(yomitan([term("gato", *senses)]))

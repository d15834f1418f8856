import gzip
import pickle
import unicodedata
from random import Random

import pytest

from tests import full
from tests.support import known_answers
from tests.words.decks.samples import (
    ANKI_KINDS,
    FORMATS,
    JAPANESE,
    SPANISH,
    TEXT_FORMATS,
    collection,
    delimited,
    goal_of,
    package,
    pairs,
    read,
    zipped,
)
from tests.words.files.sheets import xlsx
from wordhall import BadInput, MemoryGame
from wordhall.words.decks.deck import Phrase
from wordhall.words.decks.reader import load_deck

HEADER = ("Word", "Meaning")
RESAVED = {
    "clean": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-unmarked": lambda text: text.encode("utf-16-be"),
    "legacy": lambda text: text.encode("cp1252" if "ñ" in text else "cp932"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "blank-lines": lambda text: "\n" + text.replace("\n", "\n\n \n"),
    "stray-spaces": lambda text: text.replace("\n", "  \n "),
    "non-breaking": lambda text: text.replace(" ", "\xa0").replace("\n", "\xa0\n"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "no-last-newline": str.rstrip,
    "fenced": lambda text: f"```text\n{text}\n```\n",
    "gzip": lambda text: gzip.compress(text.encode()),
}
LAID_OUT = {
    "header": lambda rows: [HEADER, *rows],
    "title": lambda rows: [("Week 3",), (), HEADER, *rows],
    "padded-title": lambda rows: [("Week 3", ""), ("Saved", "2 May"), ("", ""), HEADER, *rows],
    "ids": lambda rows: [(str(n), *row) for n, row in enumerate(rows, 101)],
    "headed-ids": lambda rows: [("k", "a", "b"), *((f"w{n}", *r) for n, r in enumerate(rows))],
    "reordered": lambda rows: [("Tags", "Meaning", "Word"), *(("new", b, a) for a, b in rows)],
    "empty-column": lambda rows: [("", *row) for row in rows],
    "several-lines": lambda rows: [(a, b.replace(" ", "\n")) for a, b in rows],
}


class TestKnownAnswers:
    @pytest.mark.parametrize(
        ("name", "size", "skipped", "first"),
        [
            ("jlpt-n5.csv", 684, [], ("会う", "to meet")),
            ("anki2.apkg", 2, [], ("cat", "le chat")),
            ("anki21.apkg", 7, ["it is an image-occlusion note"], None),
            ("anki21b.apkg", 5, [], ("Car", "Back for Car")),
        ],
    )
    def test_real_files(self, name, size, skipped, first):
        media = {}
        reading = load_deck(known_answers(f"decks/{name}"), keep=media.__setitem__)
        assert (len(reading.deck.items), [each.reason for each in reading.skipped]) == (
            size,
            skipped,
        )
        assert first in (None, pairs(reading)[0])
        assert read(goal_of(reading, media)).deck == reading.deck

    def test_kana_is_the_reading_and_stands_in_for_missing_kanji(self):
        cues = [item.cue for item in load_deck(known_answers("decks/jlpt-n5.csv")).deck.items]
        assert cues[0] == Phrase("会う", "ja", "あう", "au")
        assert Phrase("あそこ", "ja", romaji="asoko") in cues


@pytest.mark.parametrize("kind", FORMATS)
class TestEveryFormat:
    def test_its_name_does_not_matter(self, kind, write):
        path = write(FORMATS[kind](SPANISH), "deck.xlsx" if kind == "json" else "deck.json")
        assert pairs(load_deck(path)) == SPANISH
        assert MemoryGame(path, pairs=4).view.pairs == 4

    def test_languages_name_the_sides_before_a_swap(self, kind):
        reading = read(FORMATS[kind](SPANISH), swap=True, cue_language="gl", response_language="EN")
        item = reading.deck.items[0]
        assert (item.cue, item.response) == (Phrase("the boy", "en"), Phrase("el niño", "gl"))
        assert read(goal_of(reading)).deck == reading.deck

    def test_the_choices_as_used_give_the_same_reading(self, kind):
        reading = read(content := FORMATS[kind](JAPANESE))
        assert read(content, **vars(reading.choices)).deck == reading.deck
        assert pickle.loads(pickle.dumps(reading)) == reading

    def test_damage_gives_a_deck_or_a_refusal(self, kind):
        chance = Random(kind)
        tries = full.count(50, 150)
        # Each workbook costs a process.
        for _ in range(tries // 10 if kind in ("xlsx", "xls", "ods") else tries):
            assert_read_or_refused(damaged(FORMATS[kind](SPANISH), chance))


def damaged(content, chance):
    data = bytearray(content)
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(len(data))
        junk = chance.choice([chance.randbytes(1), *(bytes([mark]) for mark in b'"\n,\t#{[<&\\0')])
        data[start : start + chance.choice([0, 1, 1, 1, 1, 9])] = junk
    return bytes(data[: chance.randrange(len(data))] if chance.random() < 0.1 else data)


def assert_read_or_refused(content):
    try:
        reading = read(content)
    except BadInput:
        return
    assert read(goal_of(reading)).deck == reading.deck


@pytest.mark.parametrize("newest", [False, True])
def test_a_damaged_collection_gives_a_deck_or_a_refusal(newest):
    chance, sound = Random(1), collection(SPANISH, newest)
    for _ in range(full.count(100, 300)):
        assert_read_or_refused(zipped({"collection.anki21": damaged(sound, chance)}))


@pytest.mark.parametrize("rows", [SPANISH, JAPANESE], ids=["es", "ja"])
@pytest.mark.parametrize("way", RESAVED)
@pytest.mark.parametrize("kind", TEXT_FORMATS)
def test_text_resaved_gives_the_clean_deck(kind, way, rows):
    clean = TEXT_FORMATS[kind](rows)
    # So few letters among so much ASCII do not tell a legacy encoding.
    named = (
        ("cp1252" if rows is SPANISH else "cp932") if (kind, way) == ("json", "legacy") else None
    )
    reading = read(RESAVED[way](clean), encoding=named)
    assert (pairs(reading), reading.skipped, reading.deck) == (rows, (), read(clean).deck)


@pytest.mark.parametrize("way", LAID_OUT)
@pytest.mark.parametrize("kind", ["csv", "semicolons", "tsv", "xlsx", "xls", "ods"])
def test_a_table_laid_out_otherwise_gives_the_clean_deck(kind, way):
    reading = read(FORMATS[kind](LAID_OUT[way](SPANISH)))
    assert (pairs(reading), reading.skipped) == (SPANISH, ())


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("sep=;\na, b;c, d\ne, f;g, h", ("a, b", "c, d")),
        ("1. gato – cat\n2. perro – dog", ("gato", "cat")),
        ("banco - bank, bench\nhoja - leaf, sheet", ("banco", "bank, bench")),
        ("banco,bank, bench\nperro,dog\ngato,cat", ("banco", "bank, bench")),
        ("banco,bank, bench\nhoja,leaf, sheet", ("banco", "bank, bench")),
        ('gato,"cat:\n  - tom"\npez,"fish:\n  - cod"', ("gato", "cat: - tom")),
        ("u-1,uno,one\nu-2,2 µm,two\nu-3,tres,three\nu-4,seis,six\nu-5,diez,ten", ("uno", "one")),
        ("Front,Back\nFront,Back\ngato,cat\npez,fish", ("gato", "cat")),
        ("Verb,Past,English\ngehen,ging,go\nessen,aß,eat\nsehen,sah,see", ("gehen", "go")),
        ("ruso,Russian\ngato,cat\npez,fish\noso,bear", ("ruso", "Russian")),
        ("hola, amigo,hi\nperro,dog\ngato,cat", ("hola, amigo", "hi")),
        ("EL GATO, the cat\nEL PEZ, the fish", ("EL GATO", "the cat")),
        ("pelirrojo-red-haired\ngato-cat\nel pez-the fish", ("pelirrojo", "red-haired")),
        ("Ich {{c1::habe::verb}} es\nDu {{c1::bist::verb}} da", ("Ich [verb] es", "habe")),
        ("banco,bank; bench\nperro,dog\ngato,cat", ("banco", "bank; bench")),
        ('"a - b" , "c"\n"d - e" , "f"', ("a - b", "c")),
        ('"Hi" he said\tdijo hola\nperro\tdog', ('"Hi" he said', "dijo hola")),
        ('gato,"cat\nperro,dog\npez,fish', ("gato", '"cat')),
        ("word,mot\ncat,chat\ndog,chien", ("word", "mot")),
        ("English,inglés\ncat,gato", ("English", "inglés")),
        ("gato,cat\nfront,back\nup,down", ("gato", "cat")),
        ("uno,1\ndos,2\ntres,3", ("uno", "1")),
        ("gato,<b>cat</b>\nperro,dog", ("gato", "cat")),
        ("menor,a <b> &amp; c\nperro,dog", ("menor", "a <b> &amp; c")),
        ("猫,neko,cat\n犬,inu,dog", ("猫", "cat")),
        ("ねこ,猫,cat\nいぬ,犬,dog", ("猫", "cat")),
        ("| Word | Meaning |\n|---|---|\n| gato | cat |\n| pez | fish |", ("gato", "cat")),
        ("#separator:tab;\n#html:true;\n<i>gato</i>;cat\npez;fish", ("gato", "cat")),
        ("2+2,4\n3+3,6\n4+4,8", ("2+2", "4")),
        ("7-5,2\n9-3,6\n4-1,3", ("7-5", "2")),
        ("banco,bank, bench,noun\nperro,dog,noun\ncorrer,run,verb", ("banco", "bank, bench")),
        ("banco,bank,bench,noun\nperro,dog,noun\ncorrer,run,verb", ("banco", "bank,bench")),
        ("단어,뜻\n사과,apple\n물,water\n책,book", ("사과", "apple")),
        ("λέξη,μετάφραση\nγάτα,cat\nνερό,water\nσπίτι,house", ("γάτα", "cat")),
        ("sana,käännös\nkissa,cat\nvesi,water\ntalo,house", ("kissa", "cat")),
        ("Montag,Monday\nHund,dog\nKatze,cat\nHaus,house", ("Montag", "Monday")),
        ("사과,sagwa,apple\n물,mul,water\n학교,hakgyo,school", ("사과", "apple")),
        ("kniga;книга;book\nvoda;вода;water\ndom;дом;house", ("книга", "book")),
        ("chat\t/ʃa/\tcat\nchien\t/ʃjɛ̃/\tdog", ("chat", "cat")),
        ("사과 red apple\n물 water\n책 a book", ("사과", "red apple")),
        ("gato cat\nperro dog\npez fish", ("gato", "cat")),
        ("gato: cat, feline\nperro: dog, hound", ("gato", "cat, feline")),
        ('[["gato", "cat"], ["pez", "fish"]]', ("gato", "cat")),
        (
            '{"n":1,"w":"gato","m":["cat","tom"]}\n{"n":2,"w":"pez","m":["fish"]}',
            ("gato", "cat; tom"),
        ),
        ('{"gato": {"en": "cat"}, "pez": {"en": "fish"}}', ("gato", "cat")),
        (
            '{"n": "x", "cards": [{"back": "cat", "front": "gato"}, {"back": "a", "front": "b"}]}',
            ("gato", "cat"),
        ),
        ("[la] casa,house\nperro,dog", ("[la] casa", "house")),
    ],
)
def test_ambiguous_text(text, first):
    assert pairs(read(text))[0] == first


def test_everything_left_out_is_reported_with_its_line():
    rows = [("Pets",), (*HEADER, "Tags"), ("gato", "a\ncat", "x"), ("pez",), (*HEADER, "Tags")]
    reading = read(delimited([*rows, ("gato", "a cat"), ("oso", "b" * 501), ("perro", "dog")]))
    assert [(each.line, each.reason) for each in reading.skipped] == [
        (5, 'its response has no text (beside "pez")'),
        (6, "it repeats the header"),
        (7, "it repeats an earlier item"),
        (8, "its response has more than 500 characters"),
    ]
    assert '"Pets"' in reading.notes[0]
    assert reading.deck.items[0].tags == ("x",)


def test_columns_can_be_chosen_and_headers_name_languages():
    content = xlsx(
        [("German", "French", "Polish"), ("Hund", "chien", "pies"), ("Ei", "œuf", "jajo")]
    )
    reading = read(content, cue_column=2)
    item = reading.deck.items[0]
    assert (item.cue, item.response) == (Phrase("pies", "pl"), Phrase("Hund", "de"))
    assert (reading.columns[1].name, reading.columns[1].sample) == ("French", "chien")


def test_a_reading_goes_with_the_japanese_side_or_can_be_left_out():
    text = "cat,猫,ねこ\ndog,犬,いぬ"
    assert read(text).deck.items[0].response.reading == "ねこ"
    assert read(text, reading_column=-1).deck.items[0].response.reading is None


def test_the_encoding_is_named_and_can_be_chosen():
    content = delimited(SPANISH).encode("cp1252")
    assert read(content).encoding == "iso8859-1"
    assert pairs(read(content, encoding="cp1250"))[0][0] == "el nińo"


@pytest.mark.parametrize(
    ("content", "choices", "cause"),
    [
        ("\n \n", {}, "empty"),
        ("cat\ndog", {"spelling": False}, "two columns"),
        ("It was late in the day.\nWe all went home for tea.", {}, "two columns"),
        ("Word,Meaning\n", {}, "no items"),
        ("a,b\nc,d", {"cue_column": 2}, "no column 3"),
        ("a,b\nc,d", {"cue_column": 1, "response_column": 1}, "of their own"),
        ("a,b\nc,d", {"cue_language": "Spanish!"}, "not a language code"),
        ("#separator:wide\na\tb", {}, "not a separator"),
        ("#tags column:last\na\tb", {}, "needs a number"),
        ("%PDF-1.7", {}, "PDF"),
        ('{"a":' * 200, {}, "nested too deeply"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_name_the_cause(content, choices, cause):
    with pytest.raises(BadInput, match=cause):
        read(content, **choices)


class TestAnki:
    @pytest.mark.parametrize("kind", ANKI_KINDS)
    def test_a_package_names_its_deck_and_fields(self, kind):
        reading = read(package(SPANISH, kind))
        assert (reading.deck.title, [each.name for each in reading.columns]) == (
            "Mine",
            ["Front", "Back"],
        )

    @pytest.mark.parametrize(
        ("field", "text", "reading"),
        [
            ("<div>a</div><div>b<br>c</div>", "a b c", None),
            ("x&nbsp;&lt;b&gt; &amp;amp;[sound:x.mp3]<img src='x.png'>", "x <b> &amp;", None),
            ("<script>go()</script><style>p{}</style>un<i>done</i>", "undone", None),
            ("お 茶[ちゃ]を 飲[の]む", "お茶を飲む", "おちゃをのむ"),
            ("<ruby>漢字<rp>(</rp><rt>かんじ</rt><rp>)</rp></ruby>", "漢字", "かんじ"),
            ("colo[u]r", "colo[u]r", None),
        ],
    )
    def test_fields_become_plain_text(self, field, text, reading):
        cue = read(package([(field, "one"), *SPANISH], "anki21")).deck.items[0].cue
        assert (cue.text, cue.reading) == (text, reading)

    def test_a_text_export_obeys_its_first_lines(self):
        head = "#separator:Pipe\n#html:false\n#deck column:1\n#columns:Deck|French|English\n"
        reading = read(head + "A|<b>un</b>|one\nA|{{c1::deux}}|two\nA|trois|three")
        assert reading.deck.items[0].cue == Phrase("<b>un</b>", "fr")
        assert (reading.deck.title, reading.deck.items[1].cloze) == ("A", "{{c1::deux}}")

    @pytest.mark.parametrize(
        "script",
        [
            """DROP TABLE notes; CREATE VIEW notes AS WITH RECURSIVE n(i) AS
               (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i id, 7 mid, 'a' flds FROM n""",
            "DROP TABLE notes; CREATE TABLE notes (id, mid, flds AS (zeroblob(9000000)))",
            "DROP TABLE notes",
        ],
        ids=["endless-view", "computed-column", "no-notes"],
    )
    def test_a_collection_runs_no_sql_of_its_own(self, script):
        with pytest.raises(BadInput, match="damaged"):
            read(zipped({"collection.anki2": collection(SPANISH, then=script)}))


def test_a_second_reading_is_another_item_with_its_own_id():
    items = read("明日,あした,tomorrow\n明日,あす,tomorrow\n犬,いぬ,dog").deck.items
    assert [each.cue.romaji for each in items] == ["ashita", "asu", "inu"]
    assert len({each.id for each in items}) == 3


def test_an_id_outlasts_a_new_order_and_a_new_meaning():
    before, after = (
        read(text).deck.items for text in ("gato,cat\npez,fish", "pez,a fish\ngato,cat")
    )
    assert [each.id for each in before] == [each.id for each in reversed(after)]


def test_an_error_cell_is_empty_and_reported():
    reading = read(xlsx([*SPANISH, ("oso", "#N/A")]))
    assert (pairs(reading), reading.skipped[0].line) == (SPANISH, 5)
    assert "spreadsheet errors" in reading.notes[0]


def test_a_spare_comma_is_reported():
    notes = read("banco,bank, bench,n\nperro,dog,n\nir,go,v").notes
    assert 'Kept a spare "," within its cell, as on line 1.' in notes


@pytest.mark.parametrize("header", ["tags", "Unit", "Lesson", "Week"])
@pytest.mark.parametrize("form", ["{}", "week{}", "lesson-{}"])
def test_numbered_units_are_parts(header, form):
    first, second = form.format(1), form.format(2)
    rows = f"gato,cat,{first}\nperro,dog,{first}\nsol,sun,{second}\nmar,sea,{second}"
    items = read(f"Spanish,English,{header}\n{rows}").deck.items
    assert [item.tags for item in items] == [(first,), (first,), (second,), (second,)]
    assert items[0].response.text == "cat"

import gzip
import io
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import outside_file
from wordhall import BadInput, SkippedWordsWarning
from wordhall.words.built_in import built_in_words
from wordhall.words.language import guess_language
from wordhall.words.lists.loading import load_words, make_words
from wordhall.words.lists.reader import read_word_file
from wordhall.words.lists.writer import write_word_list
from wordhall.words.tile_sets import TILE_SETS, derive_tiles, name_of, tile_set_named
from wordhall.words.tiles import ENGLISH, NotATile
from wordhall.words.word_list import WordList

# A language's words, and the legacy encodings that they come in.
SAMPLES = {
    "es": ("año niño señor calle perro canción", "cp1252"),
    "fr": ("été élève fenêtre garçon oiseau", "cp1252"),
    "de": ("bär tür käse schlüssel mädchen", "cp1252 cp850"),
    "pl": ("żółw łąka śnieg szkoła książka", "cp1250 iso8859_2"),
    "cs": ("pes kočka dům řeka město škola žena", "cp1250 iso8859_2"),
    "ru": ("привет кошка собака молоко человек работа", "cp1251 koi8_r"),
    "el": ("καλημέρα θάλασσα άνθρωπος σπίτι νερό παιδί σχολείο", "cp1253"),
    "ja": ("ねこ いぬ さかな テレビ", ""),
    "hi": ("किताब पानी हिन्दी", ""),
    "th": ("น้ำ ที่นี่ แมว", ""),
    "ko": ("사람 학교 물", ""),
}
SAVED = [
    (language, encoding)
    for language, (_, legacy) in SAMPLES.items()
    for encoding in ["utf-8-sig", "utf-16", *legacy.split()]
]
SWEDISH = """björn räv får häst fågel sjö skog väg bröd mjölk äpple kött smör fönster dörr säng kök
    gård båt tåg höst vår hund katt"""
FINNISH = """päivä yö käsi pää silmä kieli järvi metsä mäki kylä tyttö äiti isä leipä kissa koira
    talo kirja kukka lintu kala vesi"""
TURKISH = """ışık kapı kız ağaç dağ güneş kuş balık çiçek köpek şehir yıldız sarı kırmızı yeşil
    ılık kitap okul deniz ekmek"""


def read(text, encoding="utf-8", **choices):
    return read_word_file(io.BytesIO(text.encode(encoding)), **choices)


def lines(words):
    return "\n".join(words.split())


@pytest.mark.parametrize(("language", "encoding"), SAVED)
def test_a_language_is_told_and_read_however_it_is_saved(language, encoding):
    text = lines(SAMPLES[language][0])
    clean, saved = read(text), read(text.replace("\n", "\r\n"), encoding)
    assert (saved.tiles, saved.uses, saved.skipped) == (clean.tiles, clean.uses, [])
    assert (saved.tiles.language, len(saved.uses)) == (language, len(text.split()))
    assert "tiles" in saved.notes[0]


@pytest.mark.parametrize("language", SAMPLES)
def test_case_order_and_decomposed_accents_change_nothing(language):
    words = SAMPLES[language][0].split()
    text = unicodedata.normalize("NFD", "\n".join(reversed(words)).upper())
    clean, other = read("\n".join(words)), read_word_file(io.BytesIO(gzip.compress(text.encode())))
    assert (other.tiles, other.uses) == (clean.tiles, clean.uses)


def test_a_given_encoding_overrides_detection(write):
    path = write("кот\n".encode("cp866"))
    assert list(load_words(path, "derived", "cp866")) == ["кот"]


@pytest.mark.parametrize(
    "words",
    [
        "café naïve",
        "cat dog piñata",
        "perro gato casa",
        "xyzzy zoë",
        "piñata jalapeño naïve",
        "cat dog emu кот",
    ],
)
def test_a_small_or_mostly_english_list_stays_english(words):
    assert read(lines(words)).tiles == ENGLISH


@pytest.mark.parametrize(
    ("words", "letter", "encoding"),
    [
        (SWEDISH, "å", "cp1252"),
        (FINNISH, "ä", "cp1252"),
        (TURKISH, "ı", "cp1254"),
        ("hund kat bjørn æble søen", "ø", "cp1252"),
        ("pas mačka kuća škola", "č", "cp1250"),
        ("žena máma ľad kôň", "ľ", "cp1250"),
        ("kutya ház tűz erdő", "ő", "cp1250"),
    ],
    ids=["sv", "fi", "tr", "da", "hr", "sk", "hu"],
)
def test_another_language_gets_tiles_of_its_own_letters(words, letter, encoding):
    reading = read(lines(words), encoding)
    assert reading.tiles not in TILE_SETS.values()
    assert letter in reading.tiles.letters
    assert list(map(reading.tiles.write, reading.uses)) == words.split()


def test_the_whole_list_is_sampled_and_not_its_start():
    russian = [f"{a}о{b}а" for a in "бвгдклмнпрст" for b in "бвгдклмнпрст"] * 50
    reading = read("\n".join(["cat", "dog"] * 110 + russian))
    assert (reading.tiles.language, reading.tiles.spell("нога") in reading.uses) == ("ru", True)


def test_tiles_that_spell_little_of_a_list_are_doubted():
    assert "right tiles" in read("cat\n" + "кот\n" * 20, tiles="English").notes[0]


@pytest.mark.parametrize(("name", "language"), [("spanish", "es"), ("ngerman", "de")])
def test_debians_lists_get_their_tiles(name, language):
    with outside_file(f"/usr/share/dict/{name}").open("rb") as stream:
        reading = read_word_file(stream)
    assert reading.tiles == TILE_SETS[language]
    assert len(reading.uses) > 1000 * len(reading.skipped)


def test_the_cache_remembers_the_tiles(write):
    for _ in range(2):
        with pytest.warns(SkippedWordsWarning, match="Spanish tiles"):
            words = load_words(write("año\nniño\nchurro\n"))
        assert (words.tiles, len(words.tiles.spell("churro"))) == (TILE_SETS["es"], 4)


@pytest.mark.parametrize(
    ("texts", "language"),
    [
        (["the dog", "to eat", "night"], "en"),
        (["het huis", "ijs", "vrouw", "maan"], "nl"),
        (["猫", "ねこ"], "ja"),
        (["猫", "狗"], "zh"),
        (["taxi", "12"], None),
        ([], None),
    ],
)
def test_a_language_is_guessed_only_where_it_is_clear(texts, language):
    assert guess_language(texts) == language


def test_tile_sets_have_names():
    assert [name_of(tile_set_named(name)) for name in ("ES", "polish")] == ["es", "pl"]
    assert name_of(ENGLISH.with_values(dict.fromkeys(ENGLISH.letters, 1))).startswith("en-")
    with pytest.raises(BadInput, match=r"Choose from en \(English\)"):
        tile_set_named("klingon")


def test_a_rarer_letter_is_fewer_and_dearer():
    tiles = derive_tiles(["a" * 900, "b" * 90, "c"])
    assert (tiles.counts, tiles.values) == ((88, 9, 1), (1, 3, 10))
    assert len(derive_tiles(map(chr, range(0x4E00, 0x4F00))).letters) == 63


@given(st.lists(st.text("achlrñÑéI ?\0\ufffe\u0303", max_size=5), min_size=1))
def test_spelling_many_lines_agrees_with_spelling_each(texts):
    tiles = TILE_SETS["es"]
    for text, quick in zip(texts, tiles.spell_lines("\n".join(texts)), strict=True):
        allowed = {b""}
        with suppress(NotATile):
            allowed.add(tiles.spell(text))
        assert quick in allowed


class TestExport:
    def round_trip(self, words):
        text = "".join(write_word_list(words))
        reading = read(text)
        again = WordList.build(reading.tiles, reading.with_commonness())
        assert (again.version, again.tiles, reading.skipped) == (words.version, words.tiles, [])
        return text

    def test_the_built_in_list_needs_no_comment(self):
        assert "#" not in self.round_trip(built_in_words())

    @pytest.mark.parametrize("language", ["es", "de", "pl", "ru", "el", "hi", "ko"])
    def test_nor_does_one_whose_words_tell_its_tiles(self, language):
        reading = read(lines(SAMPLES[language][0]))
        assert "#" not in self.round_trip(WordList.build(reading.tiles, reading.with_commonness()))

    def test_tiles_that_the_words_do_not_tell_are_stated(self):
        assert self.round_trip(make_words(["casa"], "es")) == "# wordhall tiles: es\ncasa\n"

    @given(
        st.sampled_from([*TILE_SETS.values(), derive_tiles(["wordtemcaéß"])]),
        st.dictionaries(
            st.sampled_from(["word", "term", "mot"]) | st.text("acderté", min_size=1),
            st.integers(1, 6),
            min_size=1,
        ),
    )
    def test_any_list_comes_back_the_same(self, tiles, levels):
        spelled = {}
        for word, level in ({"cat": 1} | levels).items():
            with suppress(NotATile):
                spelled[tiles.spell(word[:64])] = level
        assert self.round_trip(WordList.build(tiles, spelled))

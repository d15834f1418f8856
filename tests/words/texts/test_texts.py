import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.words.dictionaries.samples import zipped
from tests.words.texts.samples import SUBTITLES, book_files, epub
from wordhall.errors import BadInput, TooLarge
from wordhall.words.dictionaries.built_in import shelf_for
from wordhall.words.texts import epub as books
from wordhall.words.texts import reader
from wordhall.words.texts.layout import laid_out
from wordhall.words.texts.pages import PAGE_BYTES, sentences_in
from wordhall.words.texts.reader import read_pasted, read_text
from wordhall.words.texts.ruby import in_brackets, parted

LOCK = """<encryption xmlns:e="http://www.w3.org/2001/04/xmlenc#">
<e:CipherReference URI="{}"/></encryption>"""


def read(content):
    return read_text(io.BytesIO(content))


@pytest.mark.parametrize("kind", SUBTITLES)
@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_subtitles_give_what_is_said_in_order_and_once(kind, encoding, ending):
    text = SUBTITLES[kind].replace("\n", ending)
    said = ("The mice ran away.\nTom & Ann <3 cats.",)
    assert read(text.encode(encoding)).pages == read_pasted(text).pages == said


def test_a_book_gives_its_chapters_in_order_with_their_ruby_and_no_markup():
    first = """<h1>一</h1><p><ruby>吾<rt>わが</rt>輩<rp>(</rp><rt>はい</rt><rp>)</rp></ruby>は
<b>猫</b>&amp;&lt;b&gt;</p><script>alert("<p>")</script><![x[]]><style>p {}</style><img/>"""
    book = read(
        epub(first, "<p></p>", "<p><ruby><rb>犬</rb><rp>(<rt>いぬ<rp>)</ruby>だ<br/>終</p>")
    )
    assert (book.title, book.language) == ("A Book", "ja")
    assert [*map(in_brackets, book.pages)] == [
        "一\n｜吾《わが》｜輩《はい》は 猫&<b>",
        "｜犬《いぬ》だ\n終",
    ]


def test_a_book_may_be_in_a_folder_have_scrambled_fonts_and_a_wrong_label():
    files = book_files("<p>猫が好きです。</p>", language="en")
    files["META-INF/encryption.xml"] = LOCK.format("OEBPS/font.otf")
    book = read(zipped({f"Book/{name}": text for name, text in files.items()}))
    assert (book.pages, book.likely_language()) == (("猫が好きです。",), "ja")


def changed(**files):
    names = {"package": "OEBPS/book.opf", "chapter": "OEBPS/text/part 1.xhtml"}
    names["lock"] = "META-INF/encryption.xml"
    all_files = book_files("<p>猫</p>") | {names[name]: text for name, text in files.items()}
    return zipped({name: text for name, text in all_files.items() if text})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (changed()[:-30], "damaged or cut short"),
        (zipped({"word/document.xml": "<a/>"}), "no EPUB book"),
        (changed(package="<package>"), '"OEBPS/book.opf" is not valid XML'),
        (changed(chapter=None), 'lacks "OEBPS/text/part 1.xhtml"'),
        (changed(lock=LOCK.format("OEBPS/text/part%201.xhtml")), "locked with DRM"),
        (changed(chapter="<img/>"), "no words"),
        (SUBTITLES["ass"].replace("0:00:03.00", "soon").encode(), "subtitles are damaged"),
        (b"%PDF-1.7", "A PDF"),
        (bytes(range(256)) * 9, "binary file"),
        (b"", "no words"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_what_cannot_be_read_is_refused_with_the_cause(content, cause):
    with pytest.raises(BadInput, match=cause):
        read(content)


def test_what_is_past_a_limit_is_refused(monkeypatch):
    monkeypatch.setattr(reader, "MOST_CHARACTERS", 5)
    for content in (b"Six of", epub("<p>猫猫猫</p>", "<p>犬犬犬</p>")):
        with pytest.raises(TooLarge, match="limit of 5 characters"):
            read(content)
    monkeypatch.setattr(books, "LARGEST_UNPACKED", 5)
    with pytest.raises(TooLarge, match="Unpacked"):
        read(epub("<p>猫</p>"))


def test_plain_text_is_unwrapped_and_keeps_its_verses_and_its_markup():
    wrapped = "It was the best of times, it was the worst of times, it was the age of\nwisdom.\n"
    (page,) = read_pasted(wrapped + "\n\nA <b>verse</b>\r\nand\xa0another").pages
    assert page.split("\n") == [" ".join(wrapped.split()), "A <b>verse</b>", "and another"]
    japanese = read("吾輩《わがはい》は猫である。名前はまだ無い。".encode("cp932")).pages[0]
    assert parted(japanese) == ("吾輩は猫である。名前はまだ無い。", [(0, 2, "わがはい")])


@pytest.mark.parametrize(
    "sentences",
    [
        ["Mr. J. Smith left. ", '"Why?" she asked. ', "At 3.5 p.m. sharp!"],
        ["「行こう！」と言った。", "「はい。」", "終わり"],
    ],
)
def test_a_paragraph_is_cut_into_sentences(sentences):
    assert [*sentences_in("".join(sentences))] == sentences


@given(
    st.lists(st.sampled_from(["猫", "漢字《かんじ》", "a ", "。", "\n", "あ" * 400, "B. " * 90]))
)
def test_pages_are_short_and_lose_no_letter_and_no_reading(pieces):
    pages = read_pasted(text := "".join(["猫\n", *pieces])).pages
    plain = "".join(parted(page)[0] for page in pages)
    assert "".join(plain.split()) == "".join(text.replace("《かんじ》", "").split())
    assert sum(len(parted(page)[1]) for page in pages) == text.count("《")
    assert max(len(parted(page)[0].encode()) for page in pages) < 3 * PAGE_BYTES


def test_a_reading_stays_over_its_letters_and_makes_them_one_word():
    (page,) = read_pasted("｜山田猫介《やまだねこすけ》が食《た》べた。").pages
    ((pieces,),) = laid_out(page, shelf_for("ja"))
    assert [it.token and it.token.word for it in pieces] == ["山田猫介", "が", "食べる", None]
    assert [(it.text, it.ruby) for it in pieces[2].runs] == [("食", "た"), ("べた", None)]

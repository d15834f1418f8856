"""Plain text from what flash cards hold: HTML, sounds, pictures and readings in brackets."""

import html
import re

from wordhall.words.files.tables.cells import tidy

# Parsing is quadratic in the depth of nesting, and no usable text needs this much markup.
_LONGEST_MARKUP, _LONGEST_GLOSSARY = 20_000, 200_000
_STYLE = re.compile(r"<style\b[^<]*</style>", re.IGNORECASE)
_ATTRIBUTES = re.compile(r"(<[a-zA-Z]\w{0,20})\s[^<>]*>")
_MEDIA = re.compile(r"\[sound:[^\[\]]*\]|<img\b[^<>]*>|\[/?anki:tts[^\[\]]*\]", re.IGNORECASE)
_SOURCE = re.compile(
    r"""\[sound:([^\[\]]+)\]|<(?:img|audio)\b[^<>]*?\bsrc=(?:"([^"]+)"|'([^']+)'|([^\s<>]+))""",
    re.IGNORECASE,
)
_SURELY_HTML = re.compile(
    r"</(?:[biup]|em|strong|div|span|font|ruby)>|<br ?/?>|<img src=|&nbsp;|\[sound:", re.IGNORECASE
)
_BREAK = re.compile(r"(?=</?(?:br|div|p|li|tr|td|th|hr|h\d)\b)", re.IGNORECASE)
# As in Anki, a reading covers the text back to the last space, which is there only to mark that.
_FURIGANA = re.compile(r"(?:^| |(?<=\]))([^ \[\]]+)\[([ぁ-ヿ]+)\]")


def looks_like_html(cell: str) -> bool:
    return _SURELY_HTML.search(cell) is not None


def plain_text(markup: str) -> str:
    markup = _MEDIA.sub(" ", markup)
    if len(markup) > _LONGEST_MARKUP or ("<" not in markup and "&" not in markup):
        return tidy(markup)
    from selectolax.lexbor import LexborHTMLParser

    page = LexborHTMLParser("<body>" + _BREAK.sub(" ", tidy(markup)))
    page.strip_tags(["script", "style", "rp"])
    for reading in page.css("rt")[::-1]:
        reading.replace_with(f"[{reading.text()}]")
    return tidy(page.body.text() if page.body else "")


def glossary_text(markup: str) -> str:
    """As much of a field as can be parsed, with the entries of its lists kept apart."""
    listed = _STYLE.sub("", _MEDIA.sub(" ", markup[:_LONGEST_GLOSSARY])).replace("</li>", ";</li>")
    text = plain_text(_ATTRIBUTES.sub(r"\1>", listed)[:_LONGEST_MARKUP])
    return re.sub(r"(?: ?;)+", ";", text).strip("; ")


def split_reading(text: str) -> tuple[str, str]:
    """`漢字[かんじ]` as its text and its reading. The reading is empty if none is given."""
    if "[" not in text or not _FURIGANA.search(text):
        return text, ""
    return tidy(_FURIGANA.sub(r"\1", text)), tidy(_FURIGANA.sub(r"\2", text))


def media_in(markup: str) -> list[str]:
    """The names of the files that a field shows or plays."""
    return [html.unescape("".join(found)) for found in _SOURCE.findall(markup)]

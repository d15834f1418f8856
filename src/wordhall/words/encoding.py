"""Telling a text file's encoding from its bytes."""

import codecs
import re
from contextlib import suppress

from wordhall.errors import BadInput

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

# Statistics mislead on short files, so the likeliest encodings are tried first, each taken where
# the text that it gives looks like its languages: (encoding, must appear, must not appear).
_PUNCTUATION = "\x00-\x7f\xa0«»°§·©®€£–—‘’“”„…•"
# Windows-1252 gives these as è, ì, ù and ø, in places where its own languages do not have them.
_CARON_SIGNS = "(?i)č[aeiouáík]|[ěů][a-z]|ř[áí]"
_HISSING_SIGNS = rf"{_CARON_SIGNS}|[aeiouáí][šž]|[šž][aeiouí]|\bš[kt]"
_NOT_CZECH = f"(?i:[^{_PUNCTUATION}áčďéěíňóřšťúůýž])|[a-z][ŠŽ]"
_LIKELY = (
    ("cp932", "[ぁ-ヶ]", "[\uff61-\uff9f\ue000-\uf8ff]"),
    ("euc_jp", "[ぁ-ヶ]", "[\uff61-\uff9f]"),
    ("cp1254", "[ğış]", f"[^{_PUNCTUATION}çğıöşüâîûÇĞİÖŞÜ]|[çğıöşüâîû]{{6}}"),
    ("cp1250", _HISSING_SIGNS, _NOT_CZECH),
    ("iso8859_2", _CARON_SIGNS, _NOT_CZECH),
    ("cp1250", _HISSING_SIGNS, f"(?i:[^{_PUNCTUATION}áäčďéíľňóôšťúýž])|[a-z][ŠŽ]"),  # Slovak
    ("cp1250", _HISSING_SIGNS, f"(?i:[^{_PUNCTUATION}čćđšž])|[a-z][ŠŽ]"),  # Croatian, Slovene
    ("cp1250", r"(?s)\A(?=.*[áéíóú]).*ő(?!e)", f"(?i)[^{_PUNCTUATION}áéíóöőúüű]"),  # Hungarian
    ("cp1252", "", f"[^{_PUNCTUATION}À-ÖØ-öø-ÿŒœ¡¿ºª]|\\w[¡¿£]\\w|[a-z][À-Þ][a-z]|[À-ÿ]{{4}}"),
    ("cp1250", "", f"[^{_PUNCTUATION}ąćęłńóśźżĄĆĘŁŃÓŚŹŻ]"),
    ("iso8859_2", "", f"[^{_PUNCTUATION}ąćęłńóśźżĄĆĘŁŃÓŚŹŻ]"),
    ("mac_roman", "", f"[^{_PUNCTUATION}À-ÖØ-öø-ÿ]|[a-z][À-Þ]|[À-ÿ]{{4}}"),
    ("cp850", "", f"[^{_PUNCTUATION}À-ÖØ-öø-ÿ]|[a-z][À-Þ]|[À-ÿ]{{4}}"),
)
_OTHERS = "cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp932 cp949 gb18030 big5 koi8_r"


def not_text() -> BadInput:
    return BadInput("This is a binary file, not text.", code="not_text")


def wide_encoding(head: bytes) -> str | None:
    """The encoding that a byte-order mark, or UTF-16's zero bytes, give away."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    even, odd = head[0:4096:2].count(0), head[1:4096:2].count(0)
    if max(even, odd) > max(len(head[:4096]) // 8, 8 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def narrow_encoding(sample: bytes) -> str:
    """The encoding of a sample that holds more than ASCII. It may end in mid-character."""
    # UTF-8 with a stray byte is damaged UTF-8: any other reading would garble all its accents.
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(sample, len(sample) < 1 << 16)
    bad = text.count("\ufffd")
    if bad <= len(text) - len(text.encode("ascii", "ignore")) - bad:
        return "utf-8"
    for encoding, wanted, unwanted in _LIKELY:
        read = _decode(sample, encoding)
        if read is not None and re.search(wanted, read) and not re.search(unwanted, read):
            return encoding
    from charset_normalizer import from_bytes

    whole_lines = sample[: sample.rfind(b"\n") + 1] if len(sample) > 1 << 16 else sample
    if match := from_bytes(whole_lines or sample, cp_isolation=_OTHERS.split()).best():
        return match.encoding
    raise not_text()


def _decode(sample: bytes, encoding: str) -> str | None:
    with suppress(UnicodeDecodeError):
        return codecs.getincrementaldecoder(encoding)().decode(sample, final=len(sample) < 1 << 16)
    return None

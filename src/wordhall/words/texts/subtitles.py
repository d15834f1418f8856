"""Subtitles in SRT, VTT or ASS, as the lines that are spoken."""

import re
from collections.abc import Iterator
from itertools import groupby

import pysubs2
from pysubs2.formats import autodetect_format

from wordhall.errors import BadInput
from wordhall.words.texts.markup import lines_in
from wordhall.words.texts.pages import joined

_WITH_MARKUP, _WITHOUT = ("srt", "vtt"), ("ass", "ssa")
_LOOKED_AT = 20_000
# pysubs2 is quadratic in a run of blank lines.
_GAP = re.compile(r"\n\s*\n")
_WORD_TIME = re.compile(r"<[\d:.]+>")


def spoken_lines(text: str) -> list[str] | None:
    """A line for each caption, in order of time. None if the text is no subtitles."""
    try:
        kind = autodetect_format(text[:_LOOKED_AT])
    except pysubs2.FormatAutodetectionError:
        return None
    if kind not in (*_WITH_MARKUP, *_WITHOUT):
        return None
    try:
        subtitles = pysubs2.SSAFile.from_string(_GAP.sub("\n\n", text), kind, keep_html_tags=True)
    except (pysubs2.Pysubs2Error, ValueError, LookupError):
        raise BadInput("The subtitles are damaged: a line of them cannot be read.") from None
    subtitles.sort()
    return [*_without_repeats(_lines_of(it.plaintext, kind) for it in subtitles.get_text_events())]


def _lines_of(caption: str, kind: str) -> list[str]:
    if kind in _WITH_MARKUP:
        # After a blank line come the next caption's name, or a note.
        said = _WORD_TIME.sub("", caption.partition("\n\n")[0])
        return lines_in(said.replace("\n", "<br>"))
    return caption.split("\n")


def _without_repeats(captions: Iterator[list[str]]) -> Iterator[str]:
    """Captions that roll up show each line twice, and a sign is often drawn in several layers."""
    last = ""
    for caption, _ in groupby([*filter(None, map(str.strip, it))] for it in captions):
        if new := caption[1:] if caption[:1] == [last] else caption:
            last = new[-1]
            yield joined(new)

"""The lines of a page of HTML, as plain text with their ruby."""

from html.parser import HTMLParser

from wordhall.words.texts.ruby import annotated, without_marks

_UNSEEN = {"title", "script", "style", "svg", "rp"}
_BLOCKS = {
    *("article", "aside", "blockquote", "br", "dd", "div", "dt", "figcaption", "hr", "li", "p"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "pre", "section", "td", "th", "tr"),
}


def lines_in(markup: str) -> list[str]:
    page = _Page()
    # The parser fails on an unknown `<![`, and `close` is quadratic in the tags that are left open.
    page.feed(markup.replace("<![", "<!") + "<br>")
    return "".join(page.pieces).split("\n")


class _Page(HTMLParser):
    """A browser's parser would take all that follows a book's `<title/>` for its title."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._unseen: str | None = None
        # Where in `pieces` the open ruby's text and reading begin.
        self._base: int | None = None
        self._reading: int | None = None

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if self._unseen == "rp":  # its end tag may be left out
            self._unseen = None
        if tag in ("rb", "rp", "rt"):
            self._end_reading()
        if tag in _UNSEEN:
            self._unseen = self._unseen or tag
        elif tag == "ruby":
            self._base, self._reading = len(self.pieces), None
        elif tag == "rt" and self._base is not None:
            self._reading = len(self.pieces)
        elif tag in _BLOCKS:
            self._end_line()

    def handle_endtag(self, tag: str) -> None:
        if tag == self._unseen or (tag, self._unseen) == ("ruby", "rp"):
            self._unseen = None
        if tag in ("rt", "ruby"):
            self._end_reading()
        if tag == "ruby":
            self._base = None
        elif tag in _BLOCKS:
            self._end_line()

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.pieces.append(without_marks(data).replace("\n", " "))

    def _end_reading(self) -> None:
        if self._reading is not None:
            base, reading = self.pieces[self._base : self._reading], self.pieces[self._reading :]
            self.pieces[self._base :] = [annotated("".join(base).strip(), "".join(reading))]
            self._base, self._reading = len(self.pieces), None

    def _end_line(self) -> None:
        self._end_reading()
        self._base = None
        self.pieces.append("\n")

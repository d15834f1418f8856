"""Books and subtitles."""

from urllib.parse import quote

from tests.words.dictionaries.samples import zipped

CONTAINER = """<?xml version="1.0"?>
<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="OEBPS/book.opf"/></rootfiles></container>"""

SUBTITLES = {
    "srt": "1\n00:00:01,000 --> 00:00:02,000\n<i>The mice</i>\nran away.\n\n"
    "2\n00:00:03,000 --> 00:00:04,000\n{\\an8}Tom & Ann <3 cats.\n",
    "vtt": "WEBVTT\n\nSTYLE\n::cue { color: red }\n\nfirst\n00:01.000 --> 00:02.000 line:0\n"
    "<v Ann>The <00:01.500><c>mice</c>\nran away.\n\nNOTE not spoken\n\nsecond\n"
    "00:03.000 --> 00:04.000\nran away.\nTom &amp; Ann &lt;3 cats.\n",
    "ass": "[Script Info]\nScriptType: v4.00+\n\n[V4+ Styles]\n\n[Events]\n"
    "Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n"
    "Dialogue: 0,0:00:03.00,0:00:04.00,Default,,0,0,0,,Tom & Ann <3 cats.\n"
    "Comment: 0,0:00:00.00,0:00:01.00,Default,,0,0,0,,Not spoken\n"
    "Dialogue: 0,0:00:00.00,0:00:01.00,Default,,0,0,0,,{\\p1}m 0 0 l 1 1\n"
    "Dialogue: 0,0:00:01.00,0:00:02.00,Default,,0,0,0,,{\\i1}The mice{\\i0}\\Nran away.\n"
    "Dialogue: 1,0:00:01.00,0:00:02.00,Default,,0,0,0,,The mice\\Nran away.\n",
}


def book_files(*chapters, title="A Book", language="ja"):
    """Its chapters are filed in the opposite order to that in which they are read."""
    names = [f"part {len(chapters) - at}.xhtml" for at in range(len(chapters))]
    items = [
        f'<item id="c{at}" href="text/{quote(name)}" media-type="application/xhtml+xml"/>'
        for at, name in enumerate(names)
    ]
    spine = "".join(f'<itemref idref="c{at}"/>' for at in range(len(chapters)))
    package = f"""<package xmlns="http://www.idpf.org/2007/opf">
        <metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
        <dc:title>{title}</dc:title><dc:language>{language}</dc:language></metadata>
        <manifest>{"".join(reversed(items))}</manifest><spine>{spine}</spine></package>"""
    files = {"mimetype": "application/epub+zip", "META-INF/container.xml": CONTAINER}
    files["OEBPS/book.opf"] = package
    for name, body in zip(names, chapters, strict=True):
        head = '<?xml version="1.0" encoding="utf-8"?><html><head><title/></head>'
        files[f"OEBPS/text/{name}"] = f"{head}<body>{body}</body></html>"
    return files


def epub(*chapters, **about):
    return zipped(book_files(*chapters, **about))

"""An EPUB book: a ZIP file whose package lists its chapters in order."""

import posixpath
from collections.abc import Iterator
from urllib.parse import unquote
from xml.etree import ElementTree
from zipfile import ZipFile

from wordhall.errors import BadInput
from wordhall.words.files.archives import check_unpacked_size
from wordhall.words.files.streams import MEGABYTE
from wordhall.words.files.text import TextReader
from wordhall.words.texts.markup import lines_in

LARGEST_UNPACKED = 50 * MEGABYTE

_CONTAINER, _ENCRYPTION = "META-INF/container.xml", "META-INF/encryption.xml"
_LARGEST_PACKAGE = 4 * MEGABYTE


class Book:
    def __init__(self, archive: ZipFile) -> None:
        self._archive, self._names = archive, set(archive.namelist())
        # One that was unpacked and packed again has its files in a folder.
        containers = [it for it in self._names if it.endswith(_CONTAINER)]
        if not containers:
            raise BadInput("The ZIP file is no EPUB book: it has no META-INF/container.xml.")
        self._root = min(containers, key=len).removesuffix(_CONTAINER)
        roots = self._xml(self._root + _CONTAINER).iterfind(".//{*}rootfile")
        path = self._root + next((it.get("full-path", "") for it in roots), "")
        package, folder = self._xml(path), posixpath.dirname(path)
        self.title = package.findtext(".//{*}title") or ""
        self.language = (package.findtext(".//{*}language") or "").strip()
        items = {it.get("id"): it for it in package.iterfind(".//{*}item")}
        spine = (items.get(it.get("idref")) for it in package.iterfind(".//{*}itemref"))
        self._chapters = [
            posixpath.normpath(posixpath.join(folder, unquote(it.get("href", ""))))
            for it in dict.fromkeys(spine)
            if it is not None and "html" in it.get("media-type", "html")
        ]
        self._check()

    def chapters(self) -> Iterator[list[str]]:
        for name in self._chapters:
            yield lines_in(TextReader([self._archive.read(name)]).read())

    def _check(self) -> None:
        check_unpacked_size(sum(map(self._size_of, self._chapters)), LARGEST_UNPACKED)
        if (listing := self._root + _ENCRYPTION) in self._names:
            # Fonts are often scrambled too, in books that are free to read.
            locked = self._xml(listing).iterfind(".//{*}CipherReference")
            if {self._root + unquote(it.get("URI", "")) for it in locked} & {*self._chapters}:
                raise BadInput("The book is locked with DRM, so only its seller's app can read it.")

    def _size_of(self, name: str) -> int:
        if name not in self._names:
            raise BadInput("The book is damaged: it lacks {name:quoted}.", name=name)
        return self._archive.getinfo(name).file_size

    def _xml(self, name: str) -> ElementTree.Element:
        check_unpacked_size(self._size_of(name), _LARGEST_PACKAGE)
        try:
            return ElementTree.fromstring(self._archive.read(name).lstrip())
        except (ElementTree.ParseError, LookupError):
            raise BadInput(
                "The book is damaged: {name:quoted} is not valid XML.", name=name
            ) from None

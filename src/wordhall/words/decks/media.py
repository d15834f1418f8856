"""Sounds and raster pictures: known by their content, and named by its hash."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable

from wordhall.errors import BadInput, TooLarge
from wordhall.messages import Message
from wordhall.words.files.streams import MEGABYTE

LARGEST_MEDIA = 10 * MEGABYTE
MEDIA_NAME = re.compile(r"[0-9a-f]{32}\.[a-z0-9]{3,4}")

# A frame of layer III in any version of MPEG, with or without a checksum. `filetype` knows half.
_MP3_FRAME = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb][\x00-\xef]")
_MOST_BYTES = 2000 * MEGABYTE
_TYPES = {
    **{kind: f"image/{kind}" for kind in ("png", "gif", "webp", "avif", "bmp", "apng")},
    **{kind: f"audio/{kind}" for kind in ("ogg", "wav", "flac", "aac", "webm", "mp4")},
    "jpg": "image/jpeg",
    "mp3": "audio/mpeg",
    "m4a": "audio/mp4",
}

Keep = Callable[[str, bytes], None]
"""Takes each sound or picture of an import, with its name."""

Fetch = Callable[[str], bytes | None]
"""Gives a deck's sound or picture by its name."""


def name_of_media(content: bytes) -> str | None:
    """None for anything but a sound or a raster picture."""
    import filetype

    kind = "mp3" if _MP3_FRAME.match(content) else filetype.guess_extension(content)
    return f"{hashlib.sha256(content).hexdigest()[:32]}.{kind}" if kind in _TYPES else None


def known_media(content: bytes, called: str) -> str:
    """The name of one file that someone has sent, or else a refusal."""
    check_media_size(len(content), called)
    if (name := name_of_media(content)) is None:
        raise BadInput("This is neither a sound nor a picture such as JPEG, PNG or WebP.")
    return name


def media_type(name: str) -> str:
    return _TYPES[name.rpartition(".")[2]]


def is_picture(name: str) -> bool:
    return media_type(name).startswith("image/")


def check_media_size(size: int, called: str) -> None:
    if size > LARGEST_MEDIA:
        limit = LARGEST_MEDIA // MEGABYTE
        raise TooLarge(
            "{name:quoted} is past the limit of {most} MB for a sound or a picture.",
            name=called,
            most=limit,
        )


class MediaIntake:
    """The media of one import. Each is handed on at once, so that none stays in memory."""

    def __init__(self, keep: Keep | None = None) -> None:
        self._keep, self._size = keep, 0
        self._names: set[str] = set()
        self._left_out: Counter[str] = Counter()

    def take(self, content: bytes | None, called: str) -> str | None:
        if content is not None:
            check_media_size(len(content), called)
            self._size += len(content)
            if self._size > _MOST_BYTES:
                raise TooLarge(
                    "The media are past the limit of {most:,} MB.", most=_MOST_BYTES // MEGABYTE
                )
        if not (name := content and name_of_media(content)):
            self._left_out[called] += 1
            return None
        if self._keep and content and name not in self._names:
            self._keep(name, content)
        self._names.add(name)
        return name

    def notes(self) -> list[Message]:
        if not self._left_out:
            return []
        note = Message(
            "Left out media that are missing from the file, or neither a sound nor a raster "
            "picture: {count:,}, first {first:quoted}.",
            code="media_left_out",
            count=len(self._left_out),
            first=next(iter(self._left_out)),
        )
        return [note]

"""A dictionary from a file, for a program that has no site. It is read once, and then cached."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO, cast

from wordhall.disk import replace_file
from wordhall.folders import cache_folder
from wordhall.version import __version__
from wordhall.words.dictionaries.dictionary import Dictionary
from wordhall.words.dictionaries.yomitan import read_yomitan
from wordhall.words.files.streams import FilePath, open_file, unpacked_file
from wordhall.words.headwords import Block, Headwords, ZippedBlocks, write_blocks


def load_dictionary(path: FilePath) -> Dictionary:
    with open_file(path) as stream, unpacked_file(stream, None) as file:
        digest = hashlib.file_digest(cast(BufferedReader, file), "sha256")
        name = f"{digest.hexdigest()[:32]}-{__version__}"
        blocks = cache_folder() / "dictionaries" / f"{name}.zip"
        with suppress(OSError, ValueError):
            return _cached(blocks)
        file.seek(0)
        _build(file, blocks)
    return _cached(blocks)


def _cached(blocks: Path) -> Dictionary:
    blocks.stat()
    title, language, into, credit = json.loads(blocks.with_suffix(".json").read_bytes())
    return Dictionary(title, language, into, credit, Headwords(ZippedBlocks(blocks)))


def _build(file: BinaryIO, path: Path) -> None:
    def keep(blocks: Iterator[Block]) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as folder:
            write_blocks(blocks, draft := Path(folder, path.name))
            draft.replace(path)

    read = read_yomitan(file, keep)
    facts = json.dumps([read.title, read.language, read.into, read.credit])
    replace_file(path.with_suffix(".json"), facts.encode())

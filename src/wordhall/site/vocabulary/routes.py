"""What the requests about decks and lists have in common."""

from pathlib import Path
from typing import Annotated

from fastapi import Depends

from wordhall.site.http import Upload
from wordhall.site.vocabulary.uploads import UploadedFile


async def _named_upload(file: Upload, file_name: str = "") -> UploadedFile:
    return UploadedFile(Path(file.name), file_name)


NamedUpload = Annotated[UploadedFile, Depends(_named_upload)]

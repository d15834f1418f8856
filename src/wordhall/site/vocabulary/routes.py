"""What the requests about decks and lists have in common."""

from pathlib import Path
from typing import Annotated

from fastapi import Depends
from pydantic import Field, StrictInt

from wordhall.site.http.bodies import Body
from wordhall.site.http.files import Upload
from wordhall.site.vocabulary.uploads import UploadedFile


class Revision(Body):
    """A change to a deck or a list, with the revision that it was made from."""

    revision: StrictInt
    title: str | None = None
    published: bool | None = Field(None, description="For administrators: list it for everyone.")


async def _named_upload(file: Upload, file_name: str = "") -> UploadedFile:
    return UploadedFile(Path(file.name), file_name)


NamedUpload = Annotated[UploadedFile, Depends(_named_upload)]

"""A full disk, met outside the database: while keeping an upload, say."""

import logging

from fastapi import Request, Response

from wordhall.disk import is_full_disk
from wordhall.hall.refusals import Unavailable
from wordhall.web.problems import refusal

logger = logging.getLogger(__name__)


async def answer_full_disk(_: Request, error: OSError) -> Response:
    if not is_full_disk(error):
        raise error
    return no_room(error)


def no_room(error: Exception) -> Response:
    logger.error("The disk is full: %s", error)
    return refusal(Unavailable("The site has no room on its disk just now. Try again."))

"""A full disk, met outside the database: while keeping an upload, say."""

import errno
import logging

from fastapi import Request, Response

from wordhall.hall.refusals import Unavailable
from wordhall.web.problems import refusal

logger = logging.getLogger(__name__)

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


async def answer_full_disk(_: Request, error: OSError) -> Response:
    if error.errno not in _NO_ROOM:
        raise error
    logger.error("The disk is full: %s", error.strerror)
    return refusal(Unavailable("The site has no room on its disk just now. Try again."))

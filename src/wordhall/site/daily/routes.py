"""The route of streaks and the archive."""

from typing import Annotated

from fastapi import Query

from wordhall.site.daily.views import Archive, archive_for
from wordhall.site.http import Access, Router, TheSite, Visitor
from wordhall.site.play.routes.bodies import EarlierDay, Zone

router = Router("shared deals")


@router.get("/daily", Access.ANYONE)
def show_days(
    site: TheSite,
    visitor: Visitor,
    zone: Zone = None,
    day: EarlierDay = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 7,
) -> Archive:
    """The caller's streaks, and what they played on each day from `day` back."""
    return site.run(archive_for, visitor, zone, day, limit)

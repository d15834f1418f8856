"""A class's assignments and their reports."""

from datetime import UTC, datetime
from typing import Annotated, Literal

from fastapi import Depends, Response
from pydantic import BaseModel, Field
from pydantic_core import to_json

from wordhall.site.classes import deletions, views
from wordhall.site.classes.actions import assignments, removal
from wordhall.site.classes.marks import corrections
from wordhall.site.classes.marks.reports import Report
from wordhall.site.classes.queries.assignments import Terms
from wordhall.site.classes.views import Assignment
from wordhall.site.common import Body
from wordhall.site.consequences import Consequences
from wordhall.site.http import Access, Caller, Router, TheSite, Work, download, gives
from wordhall.site.play.routes.bodies import Game, game_response
from wordhall.words.files.csv_text import as_csv

router = Router("classes", "/classes/{class_id}")

_EARLIEST, _LATEST = (datetime(year, 1, 1, tzinfo=UTC) for year in (2000, 2200))


class NewAssignment(Body):
    deck: str
    title: str = ""
    part: str | None = Field(None, description="A subdeck or a tag.")
    items: tuple[str, ...] = Field((), description="Ids, in place of the whole deck.")
    goal: Literal["learn", "test", "play"] = "learn"
    game: str = "memory"
    due: datetime | None = Field(None, ge=_EARLIEST, lt=_LATEST)
    seconds: int | None = None
    effects: int = 0


class Corrections(BaseModel):
    items: list[corrections.Correction]


class CorrectionsTaken(Body):
    items: frozenset[str] | None = Field(None, description="Ids, in place of all.")


class CorrectionsWaiting(BaseModel):
    assignments: list[str]


def _report(class_id: str, assignment_id: str, site: TheSite, caller: Caller) -> Report:
    return site.run(views.report, caller, class_id, assignment_id)


TheReport = Annotated[Report, Depends(_report)]


@router.post("/assignments", Access.KNOWN, 201)
def add_assignment(class_id: str, body: NewAssignment, site: TheSite, caller: Caller) -> Assignment:
    due = body.due.timestamp() if body.due else None
    terms = Terms(**body.model_dump(exclude={"part", "due"}), due=due)
    return site.run(assignments.add_assignment, caller, class_id, terms, body.part)


@router.get("/assignments/{assignment_id}/deletion", Access.KNOWN)
def preview_assignment_deletion(
    class_id: str, assignment_id: str, site: TheSite, caller: Caller
) -> Consequences:
    return site.run(deletions.assignment_deletion, caller, class_id, assignment_id)


@router.delete("/assignments/{assignment_id}", Access.KNOWN, 204)
def delete_assignment(class_id: str, assignment_id: str, site: TheSite, caller: Caller) -> None:
    site.run(removal.delete_assignment, caller, class_id, assignment_id)


@router.post(
    "/assignments/{assignment_id}/games",
    Access.PLAYER,
    response_model=Game,
    work=Work.DEALS,
)
def play_assignment(class_id: str, assignment_id: str, site: TheSite, caller: Caller) -> Response:
    """The pupil's one game for a test or a game that was set."""
    return game_response(site.run(assignments.play_assignment, caller, class_id, assignment_id))


@router.get("/assignments/{assignment_id}/report", Access.KNOWN)
def show_report(report: TheReport) -> Report:
    return report


@router.get("/assignments/{assignment_id}/report.csv", Access.KNOWN, **gives("text/csv"))
def export_report(report: TheReport) -> Response:
    return download(f"{report.title}.csv", "text/csv", as_csv(report.table()))


@router.get("/assignments/{assignment_id}/corrections", Access.KNOWN)
def show_corrections(
    class_id: str, assignment_id: str, site: TheSite, caller: Caller
) -> Corrections:
    """Its words that have been edited in their deck, and what taking the edits would do."""
    return Corrections(items=site.run(corrections.offered, caller, class_id, assignment_id))


@router.post("/assignments/{assignment_id}/corrections", Access.KNOWN, 204, work=Work.DEALS)
def take_corrections(
    class_id: str,
    assignment_id: str,
    site: TheSite,
    caller: Caller,
    body: CorrectionsTaken | None = None,
) -> None:
    """The typed answers to those words are marked again."""
    site.run(
        corrections.take_corrections, caller, class_id, assignment_id, body.items if body else None
    )


@router.get("/corrections", Access.KNOWN)
def list_corrections(class_id: str, site: TheSite, caller: Caller) -> CorrectionsWaiting:
    """The ids of the assignments that have corrections on offer."""
    return CorrectionsWaiting(assignments=site.run(corrections.with_offers, caller, class_id))


@router.get("/file", Access.KNOWN, **gives("application/json"))
def export_class(class_id: str, site: TheSite, caller: Caller) -> Response:
    """Its members, and the report of each assignment."""
    whole = site.run(views.whole_class, caller, class_id)
    return download(f"{whole['title']}.json", "application/json", [to_json(whole)])

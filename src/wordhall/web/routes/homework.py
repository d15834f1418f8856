"""A class's assignments and their reports."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Response
from pydantic import Field
from pydantic_core import to_json

from wordhall.hall.classes.reports import Report
from wordhall.hall.limits.limits import Work
from wordhall.hall.refusals import NotFound
from wordhall.store.classes.assignments import Assignment, Task
from wordhall.web.access import Access, allow
from wordhall.web.callers import Caller, TheHall
from wordhall.web.files import as_csv, download, gives
from wordhall.web.limits import costly
from wordhall.web.routes.games import answer
from wordhall.web.schemas import Body, Game

router = APIRouter(prefix="/classes/{class_id}", tags=["classes"])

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


def _report(class_id: str, assignment_id: str, hall: TheHall, caller: Caller) -> Report:
    return hall.reports.of(hall.assignments.get(caller, class_id, assignment_id))


TheReport = Annotated[Report, Depends(_report)]


@router.post("/assignments", status_code=201)
@allow(Access.KNOWN)
def add_assignment(class_id: str, body: NewAssignment, hall: TheHall, caller: Caller) -> Assignment:
    due = body.due.timestamp() if body.due else None
    task = Task(**body.model_dump(exclude={"part", "due"}), due=due)
    return hall.assignments.add(caller, class_id, task, body.part)


@router.delete("/assignments/{assignment_id}", status_code=204)
@allow(Access.KNOWN)
def delete_assignment(class_id: str, assignment_id: str, hall: TheHall, caller: Caller) -> None:
    hall.assignments.remove(caller, class_id, assignment_id)


@router.post(
    "/assignments/{assignment_id}/games", response_model=Game, dependencies=costly(Work.DEALS)
)
@allow(Access.PLAYER)
def play_assignment(class_id: str, assignment_id: str, hall: TheHall, caller: Caller) -> Response:
    """The pupil's one game for a test or a game that was set."""
    return answer(hall.assignments.play(caller, class_id, assignment_id))


@router.get("/assignments/{assignment_id}/report")
@allow(Access.KNOWN)
def show_report(report: TheReport) -> Report:
    return report


@router.get("/assignments/{assignment_id}/report.csv", **gives("text/csv"))
@allow(Access.KNOWN)
def export_report(report: TheReport) -> Response:
    return download(f"{report.title}.csv", "text/csv", as_csv(report.table()))


@router.get("/file", **gives("application/json"))
@allow(Access.KNOWN)
def export_class(class_id: str, hall: TheHall, caller: Caller) -> Response:
    """Its members, and the report of each assignment whose deck is still there."""
    title, reports = hall.classes.taught(caller, class_id).title, []
    for assignment in hall.assignments.of_class(caller, class_id):
        with suppress(NotFound):
            reports.append(hall.reports.of(assignment))
    whole = {"title": title, "members": hall.classes.store.members(class_id), "reports": reports}
    return download(f"{title}.json", "application/json", [to_json(whole)])

"""Classes and their members."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from wordhall.site.classes import views
from wordhall.site.classes.actions import classes, joining, members
from wordhall.site.classes.queries.members import MOST_PUPILS
from wordhall.site.classes.views import ClassPage, ListedClass, LoginCard
from wordhall.site.http.bodies import Body
from wordhall.site.http.callers import Access, Caller, TheSite, allow

router = APIRouter(tags=["classes"])


class ClassListing(BaseModel):
    classes: list[ListedClass]


class NewClass(Body):
    title: str


class ClassChange(Body):
    title: str | None = None
    archived: bool | None = None
    new_code: bool = False


class NewPupils(Body):
    names: list[str] = Field(max_length=2 * MOST_PUPILS)


class CardsWanted(Body):
    pupils: list[str] = Field(max_length=MOST_PUPILS)


class LoginCards(BaseModel):
    pupils: list[LoginCard]


class PupilChange(Body):
    name: str | None = None
    untimed: bool | None = None
    admit: bool = False


class NewTeacher(Body):
    name: str


class Joiner(Body):
    code: str
    name: str | None = None


@router.post("/join")
@allow(Access.PLAYER)
async def join(body: Joiner, site: TheSite, caller: Caller) -> dict[str, str]:
    """`{"game"}` for a round's PIN, or `{"class"}` for a class's code."""
    return await joining.join(site, caller, body.code, body.name)


@router.get("/classes")
@allow(Access.KNOWN)
def list_classes(site: TheSite, caller: Caller) -> ClassListing:
    return ClassListing(classes=site.run(views.listing, caller))


@router.post("/classes", status_code=201)
@allow(Access.ACCOUNT)
def add_class(body: NewClass, site: TheSite, caller: Caller) -> ListedClass:
    return site.run(classes.add_class, caller, body.title)


@router.get("/classes/{class_id}")
@allow(Access.KNOWN)
def show_class(class_id: str, site: TheSite, caller: Caller) -> ClassPage:
    return site.run(views.class_page, caller, class_id)


@router.patch("/classes/{class_id}", status_code=204)
@allow(Access.KNOWN)
def change_class(class_id: str, body: ClassChange, site: TheSite, caller: Caller) -> None:
    site.run(classes.change_class, caller, class_id, body.title, body.archived, body.new_code)


@router.delete("/classes/{class_id}", status_code=204)
@allow(Access.KNOWN)
def delete_class(class_id: str, site: TheSite, caller: Caller) -> None:
    site.run(classes.delete_class, caller, class_id)


@router.post("/classes/{class_id}/copies", status_code=201)
@allow(Access.KNOWN)
def copy_class(class_id: str, body: NewClass, site: TheSite, caller: Caller) -> ListedClass:
    """With its teachers and assignments, but no pupils."""
    return site.run(classes.copy_class, caller, class_id, body.title)


@router.post("/classes/{class_id}/pupils", status_code=201)
@allow(Access.KNOWN)
def add_pupils(class_id: str, body: NewPupils, site: TheSite, caller: Caller) -> LoginCards:
    return LoginCards(pupils=site.run(members.add_pupils, caller, class_id, body.names))


@router.post("/classes/{class_id}/cards")
@allow(Access.KNOWN)
def replace_cards(class_id: str, body: CardsWanted, site: TheSite, caller: Caller) -> LoginCards:
    return LoginCards(pupils=site.run(members.replace_cards, caller, class_id, body.pupils))


@router.patch("/classes/{class_id}/pupils/{pupil_id}", status_code=204)
@allow(Access.KNOWN)
def change_pupil(
    class_id: str, pupil_id: str, body: PupilChange, site: TheSite, caller: Caller
) -> None:
    site.run(members.change_pupil, caller, class_id, pupil_id, body.name, body.untimed, body.admit)


@router.delete("/classes/{class_id}/pupils/{pupil_id}", status_code=204)
@allow(Access.KNOWN)
def remove_member(class_id: str, pupil_id: str, site: TheSite, caller: Caller) -> None:
    """An account that a teacher made is deleted. With one's own id, this is leaving."""
    site.run(members.remove_member, caller, class_id, pupil_id)


@router.post("/classes/{class_id}/teachers", status_code=204)
@allow(Access.KNOWN)
def add_teacher(class_id: str, body: NewTeacher, site: TheSite, caller: Caller) -> None:
    site.run(members.add_teacher, caller, class_id, body.name)

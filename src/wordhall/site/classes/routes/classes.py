"""Classes and their members."""

from pydantic import BaseModel, Field

from wordhall.site.classes import views
from wordhall.site.classes.actions import classes, joining, members
from wordhall.site.classes.actions.classes import ClassChange
from wordhall.site.classes.actions.members import PupilChange
from wordhall.site.classes.queries.members import MOST_PUPILS
from wordhall.site.classes.views import ClassPage, ListedClass, LoginCard
from wordhall.site.common import Body
from wordhall.site.http import Access, Caller, Router, TheSite

router = Router("classes")


class ClassListing(BaseModel):
    classes: list[ListedClass]


class NewClass(Body):
    title: str


class NewPupils(Body):
    names: list[str] = Field(max_length=2 * MOST_PUPILS)


class CardsWanted(Body):
    pupils: list[str] = Field(max_length=MOST_PUPILS)


class LoginCards(BaseModel):
    pupils: list[LoginCard]


class NewTeacher(Body):
    name: str


class Joiner(Body):
    code: str
    name: str | None = None


@router.post("/join", Access.PLAYER)
async def join(body: Joiner, site: TheSite, caller: Caller) -> dict[str, str]:
    """`{"game"}` for a round's PIN, or `{"class"}` for a class's code."""
    return await joining.join(site, caller, body.code, body.name)


@router.get("/classes", Access.KNOWN)
def list_classes(site: TheSite, caller: Caller) -> ClassListing:
    return ClassListing(classes=site.run(views.listing, caller))


@router.post("/classes", Access.ACCOUNT, 201)
def add_class(body: NewClass, site: TheSite, caller: Caller) -> ListedClass:
    return site.run(classes.add_class, caller, body.title)


@router.get("/classes/{class_id}", Access.KNOWN)
def show_class(class_id: str, site: TheSite, caller: Caller) -> ClassPage:
    return site.run(views.class_page, caller, class_id)


@router.patch("/classes/{class_id}", Access.KNOWN, 204)
def change_class(class_id: str, body: ClassChange, site: TheSite, caller: Caller) -> None:
    site.run(classes.change_class, caller, class_id, body)


@router.delete("/classes/{class_id}", Access.KNOWN, 204)
def delete_class(class_id: str, site: TheSite, caller: Caller) -> None:
    site.run(classes.delete_class, caller, class_id)


@router.post("/classes/{class_id}/copies", Access.KNOWN, 201)
def copy_class(class_id: str, body: NewClass, site: TheSite, caller: Caller) -> ListedClass:
    """With its teachers and assignments, but no pupils."""
    return site.run(classes.copy_class, caller, class_id, body.title)


@router.post("/classes/{class_id}/pupils", Access.KNOWN, 201)
def add_pupils(class_id: str, body: NewPupils, site: TheSite, caller: Caller) -> LoginCards:
    return LoginCards(pupils=site.run(members.add_pupils, caller, class_id, body.names))


@router.post("/classes/{class_id}/cards", Access.KNOWN)
def replace_cards(class_id: str, body: CardsWanted, site: TheSite, caller: Caller) -> LoginCards:
    return LoginCards(pupils=site.run(members.replace_cards, caller, class_id, body.pupils))


@router.patch("/classes/{class_id}/pupils/{pupil_id}", Access.KNOWN, 204)
def change_pupil(
    class_id: str, pupil_id: str, body: PupilChange, site: TheSite, caller: Caller
) -> None:
    site.run(members.change_pupil, caller, class_id, pupil_id, body)


@router.delete("/classes/{class_id}/pupils/{pupil_id}", Access.KNOWN, 204)
def remove_member(class_id: str, pupil_id: str, site: TheSite, caller: Caller) -> None:
    """An account that a teacher made is deleted. With one's own id, this is leaving."""
    site.run(members.remove_member, caller, class_id, pupil_id)


@router.post("/classes/{class_id}/teachers", Access.KNOWN, 204)
def add_teacher(class_id: str, body: NewTeacher, site: TheSite, caller: Caller) -> None:
    site.run(members.add_teacher, caller, class_id, body.name)

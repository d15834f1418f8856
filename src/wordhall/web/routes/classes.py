"""Classes and their members."""

from dataclasses import dataclass

from fastapi import APIRouter
from pydantic import BaseModel, Field

from wordhall.hall.classes.classes import ListedClass, LoginCard
from wordhall.hall.classes.homework import Homework
from wordhall.store.classes.assignments import Assignment
from wordhall.store.classes.classes import MOST_PUPILS, Member
from wordhall.web.access import Access, allow
from wordhall.web.callers import Caller, TheHall
from wordhall.web.schemas import Body

router = APIRouter(tags=["classes"])


class ClassListing(BaseModel):
    classes: list[ListedClass]


@dataclass(frozen=True)
class ClassPage(ListedClass):
    """A teacher has `members` and `assignments`, and a pupil their own `homework`."""

    members: list[Member]
    assignments: list[Assignment]
    homework: list[Homework]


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
async def join(body: Joiner, hall: TheHall, caller: Caller) -> dict[str, str]:
    """`{"game"}` for a round's PIN, or `{"class"}` for a class's code."""
    return await hall.entrance.join(caller, body.code, body.name)


@router.get("/classes")
@allow(Access.KNOWN)
def list_classes(hall: TheHall, caller: Caller) -> ClassListing:
    return ClassListing(classes=hall.classes.listing(caller))


@router.post("/classes", status_code=201)
@allow(Access.ACCOUNT)
def add_class(body: NewClass, hall: TheHall, caller: Caller) -> ListedClass:
    return hall.classes.add(caller, body.title)


@router.get("/classes/{class_id}")
@allow(Access.KNOWN)
def show_class(class_id: str, hall: TheHall, caller: Caller) -> ClassPage:
    listed = vars(ListedClass.of(*hall.classes.joined(caller, class_id)))
    if listed["role"] != "teacher":
        own = [each for each in hall.assignments.of_pupil(caller) if each.class_id == class_id]
        return ClassPage(**listed, members=[], assignments=[], homework=own)
    members, set_work = (
        hall.classes.store.members(class_id),
        hall.assignments.of_class(caller, class_id),
    )
    return ClassPage(**listed, members=members, assignments=set_work, homework=[])


@router.patch("/classes/{class_id}", status_code=204)
@allow(Access.KNOWN)
def change_class(class_id: str, body: ClassChange, hall: TheHall, caller: Caller) -> None:
    hall.classes.change(caller, class_id, body.title, body.archived, body.new_code)


@router.delete("/classes/{class_id}", status_code=204)
@allow(Access.KNOWN)
def delete_class(class_id: str, hall: TheHall, caller: Caller) -> None:
    hall.classes.remove(caller, class_id)


@router.post("/classes/{class_id}/copies", status_code=201)
@allow(Access.KNOWN)
def copy_class(class_id: str, body: NewClass, hall: TheHall, caller: Caller) -> ListedClass:
    """With its teachers and homework, but no pupils."""
    copy = hall.assignments.copy_class(caller, class_id, body.title)
    return ListedClass.of(*hall.classes.joined(caller, copy))


@router.post("/classes/{class_id}/pupils", status_code=201)
@allow(Access.KNOWN)
def add_pupils(class_id: str, body: NewPupils, hall: TheHall, caller: Caller) -> LoginCards:
    return LoginCards(pupils=hall.classes.add_pupils(caller, class_id, body.names))


@router.post("/classes/{class_id}/cards")
@allow(Access.KNOWN)
def replace_cards(class_id: str, body: CardsWanted, hall: TheHall, caller: Caller) -> LoginCards:
    return LoginCards(pupils=hall.classes.new_cards(caller, class_id, body.pupils))


@router.patch("/classes/{class_id}/pupils/{pupil_id}", status_code=204)
@allow(Access.KNOWN)
def change_pupil(
    class_id: str, pupil_id: str, body: PupilChange, hall: TheHall, caller: Caller
) -> None:
    hall.classes.change_pupil(caller, class_id, pupil_id, body.name, body.untimed, body.admit)


@router.delete("/classes/{class_id}/pupils/{pupil_id}", status_code=204)
@allow(Access.KNOWN)
def remove_member(class_id: str, pupil_id: str, hall: TheHall, caller: Caller) -> None:
    """An account that a teacher made is deleted. With one's own id, this is leaving."""
    hall.classes.remove_member(caller, class_id, pupil_id)


@router.post("/classes/{class_id}/teachers", status_code=204)
@allow(Access.KNOWN)
def add_teacher(class_id: str, body: NewTeacher, hall: TheHall, caller: Caller) -> None:
    hall.classes.add_teacher(caller, class_id, body.name)

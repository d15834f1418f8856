"""What of a class is in the bin, and what each deletion would take."""

from collections.abc import Iterator, Sequence
from functools import partial

from wordhall.messages import Message
from wordhall.site.classes import access
from wordhall.site.classes.actions import removal
from wordhall.site.classes.queries import members
from wordhall.site.classes.queries.answers import count_work
from wordhall.site.classes.queries.assignments import assignment_ids, binned_assignments
from wordhall.site.classes.queries.classes import CLASSES
from wordhall.site.classes.queries.members import MemberRow
from wordhall.site.common import Player, Tx
from wordhall.site.common.bin import Binned
from wordhall.site.consequences import FINAL, RESTORABLE, Consequences

_GOALS = {
    "learn": Message("Words to learn", code="goal_learn"),
    "test": Message("A test", code="goal_test"),
    "play": Message("A game", code="goal_play"),
    "round": Message("A live game", code="goal_round"),
}


def binned_things(tx: Tx, player: Player | None) -> list[Binned]:
    player_id = player.id if player else None
    own = members.memberships_ever(tx, player_id) if player_id else []
    titles = {row.id: row.title for row, _ in own}
    things = [
        Binned(
            kind="class",
            key=row.id,
            title=row.title,
            deleted_at=row.deleted_at,
            restore=partial(removal.restore_class, class_id=row.id),
            erase=partial(removal.erase_binned_class, class_id=row.id),
            losses=partial(_class_losses, class_id=row.id),
        )
        for row in ([row for row, it in own if it.is_owner] if player else CLASSES.binned(tx))
        if row.deleted_at is not None
    ]
    things += [
        Binned(
            kind="assignment",
            key=it.id,
            title=it.terms.title,
            deleted_at=it.deleted_at or 0,
            within=titles.get(it.class_id),
            about=_GOALS[it.terms.goal],
            restore=partial(removal.restore_assignment, assignment_id=it.id),
            erase=partial(removal.erase_binned_assignment, assignment_id=it.id),
            losses=partial(_assignment_losses, assignment_id=it.id),
        )
        for it in binned_assignments(tx, player_id)
    ]
    return things + [
        Binned(
            kind="pupil",
            key=f"{row.id}-{pupil.id}",
            title=pupil.name,
            deleted_at=pupil.deleted_at or 0,
            within=row.title,
            restore=partial(removal.restore_pupil, class_id=row.id, player_id=pupil.id),
            erase=partial(removal.erase_binned_pupil, class_id=row.id, player_id=pupil.id),
            expire=partial(removal.expire_pupil, class_id=row.id, player_id=pupil.id),
            losses=partial(_pupil_losses, class_id=row.id, pupil=pupil),
        )
        for row, pupil in members.binned_pupils(tx, player_id)
    ]


def class_deletion(tx: Tx, by: Player, class_id: str) -> Consequences:
    return Consequences.of([*_class_losses(tx, access.owned(tx, by, class_id).id), RESTORABLE])


def assignment_deletion(tx: Tx, by: Player, class_id: str, assignment_id: str) -> Consequences:
    row = access.taught_assignment(tx, by, class_id, assignment_id)
    return Consequences.of([*_assignment_losses(tx, row.id), RESTORABLE])


def member_removal(tx: Tx, by: Player, class_id: str, player_id: str) -> Consequences:
    if (member := removal.removable(tx, by, class_id, player_id)).role != "pupil":
        stays = Message("The class keeps all its homework and marks.", code="class_keeps")
        return Consequences.of([stays] if member.role == "teacher" else [])
    notes = [
        Message(
            "The marks stay in the class's reports. Pieces of homework begun: {count:,}.",
            code="marks_stay",
            count=count_work(tx, assignment_ids(tx, class_id), player_id).attempts,
        )
    ]
    if _last_cards(tx, class_id, [member]):
        notes.append(
            Message(
                "The login card stops working now. Its account goes after 30 days.",
                code="card_stops",
            )
        )
    return Consequences.of(notes if player_id == by.id else [*notes, RESTORABLE])


def marks_erasure(tx: Tx, by: Player, class_id: str, player_id: str) -> Consequences:
    pupil = removal.leaver(tx, by, class_id, player_id)
    return Consequences.of([*_pupil_losses(tx, class_id, pupil), FINAL])


def account_losses(tx: Tx, player: Player) -> list[Message]:
    own = members.memberships_ever(tx, player.id)
    going = [row for row, member in own if removal.goes_with(tx, row, member)]
    shared = [row.title for row, it in own if it.role == "teacher" and row not in going]
    notes = []
    for row in going:
        notes.append(Message("The class {title:quoted} goes.", code="class_goes", title=row.title))
        notes += _class_losses(tx, row.id)
    if shared:
        notes.append(
            Message(
                "These classes stay, with their other teachers: {titles:quoted}.",
                code="classes_stay",
                titles=shared,
            )
        )
    if titles := [row.title for row, it in own if it.role == "pupil" or it.left_at]:
        notes.append(
            Message(
                "Your marks in {titles:quoted} are erased, and its reports say that some were.",
                code="own_marks_go",
                titles=titles,
            )
        )
    return notes


def _class_losses(tx: Tx, class_id: str) -> Iterator[Message]:
    everyone, ids = members.members_of(tx, class_id), assignment_ids(tx, class_id)
    yield Message(
        "Pupils: {pupils:,}. Pieces of homework: {assignments:,}. Answers: {answers:,}.",
        code="class_holds",
        pupils=sum(each.role == "pupil" or bool(each.left_at) for each in everyone),
        assignments=len(ids),
        answers=count_work(tx, ids).answers,
    )
    if names := _last_cards(tx, class_id, everyone):
        yield Message(
            "Accounts with a login card that go with it ({count:,}): {names}.",
            code="cards_go",
            count=len(names),
            names=names,
        )
    if others := [it.name for it in everyone if it.role == "teacher" and not it.is_owner]:
        yield Message("Other teachers who lose it: {names}.", code="teachers_lose", names=others)


def _assignment_losses(tx: Tx, assignment_id: str) -> Iterator[Message]:
    work = count_work(tx, [assignment_id])
    yield Message(
        "Its report goes. Pupils with work in it: {pupils:,}. Answers: {answers:,}.",
        code="report_goes",
        pupils=work.attempts,
        answers=work.answers,
    )
    yield Message(
        "Pupils keep what they have learned of the words that its deck still has.",
        code="learning_stays",
    )


def _pupil_losses(tx: Tx, class_id: str, pupil: MemberRow) -> Iterator[Message]:
    work = count_work(tx, assignment_ids(tx, class_id), pupil.id)
    yield Message(
        "The marks of {name} go. Pieces of homework: {assignments:,}. Answers: {answers:,}.",
        code="marks_go",
        name=pupil.name,
        assignments=work.attempts,
        answers=work.answers,
    )
    if _last_cards(tx, class_id, [pupil]):
        yield Message("Their account goes too, with all that they have learned.", code="card_goes")


def _last_cards(tx: Tx, class_id: str, pupils: Sequence[MemberRow]) -> list[str]:
    """The names of those whose accounts have no other class."""
    accounts = members.card_accounts(tx, [each.id for each in pupils], but_class=class_id)
    going = {each.id for each in accounts if not each.may_return}
    return [each.name for each in pupils if each.id in going]

"""Making and running a class. Every question of who may do what in one is answered here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from wordhall.errors import BadInput, quote
from wordhall.games.context import Instant
from wordhall.hall.accounts.players import Players, made_up_name
from wordhall.hall.classes.codes import CLASS_GROUPS, LOGIN_GROUPS, new_code, read_code
from wordhall.hall.ids import digest, new_id
from wordhall.hall.names import clean_name, name_key
from wordhall.hall.refusals import Conflict, Forbidden, NotFound, Unauthenticated
from wordhall.hall.vocabulary.ownership import clean_title
from wordhall.hall.vocabulary.shelf import SiteShelf
from wordhall.store.classes.classes import ClassRow, ClassStore, Member, Role
from wordhall.store.database import Database
from wordhall.store.players import Player, PlayerStore

_MOST_CLASSES = 100


@dataclass(frozen=True)
class ListedClass:
    """`role` and `name` are the caller's in it. Only a teacher has `code`."""

    id: str
    title: str
    archived: bool
    role: Role
    name: str
    code: str | None

    @classmethod
    def of(cls, row: ClassRow, member: Member) -> "ListedClass":
        code = row.code if member.role == "teacher" else None
        return cls(row.id, row.title, row.archived, member.role, member.name, code)


@dataclass(frozen=True)
class LoginCard:
    """Its code is stored only as a hash, so it is shown this once."""

    id: str
    name: str
    login_code: str


class Classes:
    def __init__(
        self, database: Database, players: Players, shelf: SiteShelf, clock: Callable[[], Instant]
    ) -> None:
        self.store, self._accounts = ClassStore(database), PlayerStore(database)
        self._players, self._shelf, self._clock = players, shelf, clock
        players.before_erasure.append(self._remove_sole_classes)

    def listing(self, player: Player) -> list[ListedClass]:
        return [ListedClass.of(*each) for each in self.store.of_player(player.id)]

    def joined(self, player: Player, class_id: str) -> tuple[ClassRow, Member]:
        """To anyone outside it, a class does not exist."""
        for row, member in self.store.of_player(player.id):
            if row.id == class_id:
                return row, member
        raise NotFound("There is no such class.")

    def taught(self, player: Player, class_id: str) -> ClassRow:
        row, member = self.joined(player, class_id)
        if member.role != "teacher":
            raise Forbidden("This is for the class's teachers.")
        return row

    def add(self, by: Player, title: str, teachers: Sequence[Member] = ()) -> ListedClass:
        if not (by.admin or self._shelf.settings().open_classes):
            raise Forbidden("Only an administrator can make a class here.")
        if len(self.store.of_player(by.id)) >= _MOST_CLASSES:
            raise Conflict(
                f"You have {_MOST_CLASSES} classes. Delete one first.", code="too_many_owned"
            )
        row = ClassRow(new_id(), clean_title(title), new_code(CLASS_GROUPS), False, self._clock())
        maker = Member(by.id, by.name, "teacher")
        self.store.add(row, teachers or [maker])
        return ListedClass.of(row, maker)

    def change(
        self,
        by: Player,
        class_id: str,
        title: str | None,
        archived: bool | None,
        new_code_wanted: bool,
    ) -> None:
        row = self.taught(by, class_id)
        row = replace(
            row,
            title=row.title if title is None else clean_title(title),
            archived=row.archived if archived is None else archived,
            code=new_code(CLASS_GROUPS) if new_code_wanted else row.code,
        )
        self.store.change(class_id, vars(row))

    def remove(self, by: Player, class_id: str) -> None:
        """The accounts that its teachers made go with it."""
        self.taught(by, class_id)
        # First, since a pupil's attempts, which lead to the games, go with the pupil.
        self.store.remove_homework_games(class_id)
        for member in self.store.members(class_id):
            if member.role != "teacher":
                self._remove_pupil(class_id, member)
        self.store.remove(class_id)

    def add_pupils(self, by: Player, class_id: str, names: Sequence[str]) -> list[LoginCard]:
        """Outside the class, each has a made-up name."""
        self.taught(by, class_id)
        cleaned = _new_names(names, [each.name for each in self.store.members(class_id)])
        cards = [LoginCard(new_id(), name, new_code(LOGIN_GROUPS)) for name in cleaned]
        facts = {"created_at": self._clock(), "pupil": True}
        self.store.add_members(
            class_id,
            [Member(card.id, card.name, "pupil") for card in cards],
            self._clock(),
            [{"id": card.id, "name": made_up_name(), **facts} for card in cards],
            [digest(card.login_code) for card in cards],
        )
        return cards

    def new_cards(self, by: Player, class_id: str, pupil_ids: Sequence[str]) -> list[LoginCard]:
        """The old codes stop working, and their pupils are signed out."""
        self.taught(by, class_id)
        pupils = [self._member(by, class_id, each) for each in dict.fromkeys(pupil_ids)]
        if not all(each.has_card for each in pupils):
            raise Forbidden("Only an account that a teacher made can be given a new card.")
        cards = [LoginCard(each.id, each.name, new_code(LOGIN_GROUPS)) for each in pupils]
        for card in cards:
            self.store.change_member(class_id, card.id, {"login_hash": digest(card.login_code)})
            self._players.sign_out_everywhere(card.id)
        return cards

    def change_pupil(
        self,
        by: Player,
        class_id: str,
        pupil_id: str,
        name: str | None,
        untimed: bool | None,
        admit: bool,
    ) -> None:
        member = self._member(by, class_id, pupil_id)
        columns = {
            "name": member.name if name is None else clean_name(name),
            "untimed": member.untimed if untimed is None else untimed,
            "role": "pupil" if admit and member.role == "waiting" else member.role,
        }
        self.store.change_member(class_id, pupil_id, columns)

    def remove_member(self, by: Player, class_id: str, player_id: str) -> None:
        """Whoever leaves keeps their account and their cards."""
        is_leaving = player_id == by.id
        member = (
            self.joined(by, class_id)[1] if is_leaving else self._member(by, class_id, player_id)
        )
        if member.role == "teacher" and len(self.teachers(class_id)) == 1:
            raise Conflict("A class needs a teacher. Add another first, or delete the class.")
        if is_leaving:
            self.store.remove_member(class_id, member)
        else:
            self._remove_pupil(class_id, member)

    def add_teacher(self, by: Player, class_id: str, name: str) -> None:
        self.taught(by, class_id)
        if (found := self._accounts.credentials(name_key(name))) is None:
            raise BadInput("There is no account of that name.", field="name")
        teacher = Member(found[0].id, found[0].name, "teacher")
        self.store.add_members(class_id, [teacher], self._clock())

    def teachers(self, class_id: str) -> list[Member]:
        return [each for each in self.store.members(class_id) if each.role == "teacher"]

    def ask_to_join(self, player: Player, code: str, name: str) -> str | None:
        """The class's id, or None for a wrong code. A teacher has yet to admit them."""
        if (row := self.store.with_code(code)) is None:
            return None
        if all(joined.id != row.id for joined, _ in self.store.of_player(player.id)):
            self.store.add_members(row.id, [Member(player.id, name, "waiting")], self._clock())
        return row.id

    def sign_in(self, login_code: str) -> tuple[Player, str]:
        """A code is too long to guess, so wrong ones lock nobody out."""
        if (player_id := self.store.holder(digest(read_code(login_code)))) is None:
            message = "That code is not on any card. Check it, or ask your teacher for a new one."
            raise Unauthenticated(message, code="wrong_code", field="login_code")
        return self._players.sign_in_as(player_id)

    def _member(self, by: Player, class_id: str, player_id: str) -> Member:
        self.taught(by, class_id)
        for member in self.store.members(class_id):
            if member.id == player_id:
                return member
        raise NotFound("The class has no such pupil.")

    def _remove_pupil(self, class_id: str, member: Member) -> None:
        if member.has_card:
            self._accounts.erase(member.id)
        self.store.remove_member(class_id, member)

    def _remove_sole_classes(self, player: Player) -> None:
        for row, member in self.store.of_player(player.id):
            if self.teachers(row.id) == [member]:
                self.remove(player, row.id)


def _new_names(lines: Sequence[str], taken: Sequence[str]) -> list[str]:
    """Two of one name could not be told apart on their cards, or in a report."""
    names, keys = [], set(map(name_key, taken))
    for line in filter(str.strip, lines):
        try:
            name = clean_name(line)
        except BadInput as error:
            raise BadInput(f"{quote(line)}: {error}", code=error.code, field="names") from None
        if name_key(name) in keys:
            message = f"The class would have {quote(name)} twice. Add an initial to one."
            raise BadInput(message, code="name_twice", field="names")
        keys.add(name_key(name))
        names.append(name)
    if not names:
        raise BadInput("Give at least one name.", field="names")
    return names

"""Setting assignments, and changing them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from operator import attrgetter
from typing import Annotated, Any, Literal

from pydantic import Field

from wordhall.errors import BadInput, TooLarge
from wordhall.games.context import MOST_CHOSEN
from wordhall.games.interface import check_range
from wordhall.games.quiz.dealing import is_askable
from wordhall.messages import Message
from wordhall.refusals import Conflict, Forbidden, NotFound, as_bad_input
from wordhall.site.classes.access import lock_unchanged, taught, taught_assignment
from wordhall.site.classes.dealing import check_dealable
from wordhall.site.classes.marks.remarking import mark_again
from wordhall.site.classes.marks.study import credit_recalled
from wordhall.site.classes.queries import answers, assignments
from wordhall.site.classes.queries.assignments import AssignmentRow, Terms
from wordhall.site.classes.queries.classes import lock_open_class
from wordhall.site.classes.queries.members import MOST_PUPILS, members_of, memberships_ever
from wordhall.site.classes.views.assignments import Assignment
from wordhall.site.common import Body, Player, Tx, clean_title, digest, name_from, new_id
from wordhall.site.common.titles import LONGEST_TITLE
from wordhall.site.vocabulary.decks.access import access_at
from wordhall.site.vocabulary.decks.opening import open_to_show
from wordhall.site.vocabulary.decks.queries.kept_media import kept_bytes
from wordhall.site.vocabulary.decks.source import open_deck
from wordhall.words.decks.deck import Deck, Item
from wordhall.words.decks.history import DICTATION, Direction
from wordhall.words.files.streams import MEGABYTE

_SECONDS, _EFFECTS, _TRIES = range(3, 121), range(9), range(1, 11)
_EARLIEST, _LATEST = (datetime(year, 1, 1, tzinfo=UTC) for year in (2000, 2200))
_NO_WORDS = Deck("", ())

Moment = Annotated[datetime, Field(ge=_EARLIEST, lt=_LATEST)]


class AssignmentChange(Body):
    """Only what is given changes. Giving `opens`, even as null, sets a draft."""

    title: str = ""
    items: tuple[str, ...] = Field((), description="Ids, in place of the whole deck.")
    opens: Moment | None = None
    due: Moment | None = None
    pupils: frozenset[str] | None = Field(
        None, max_length=MOST_PUPILS, description="Ids, in place of the whole class."
    )
    direction: Direction = "understand"
    forgive_slips: bool = False
    tries: int = 1
    seconds: int | None = None
    effects: int = 0
    turns: int = 5
    common: bool = True

    def terms(self, names: set[str]) -> dict[str, Any]:
        given = {name: getattr(self, name) for name in names}
        return {
            name: it.timestamp() if isinstance(it, datetime) else it for name, it in given.items()
        }


class NewAssignment(AssignmentChange):
    """With no `items`, it is of the whole deck, or of its `part`. Duplicate has no deck."""

    deck: str = ""
    part: str | None = Field(None, description="A subdeck or a tag.")
    goal: Literal["learn", "test", "play"] = "learn"
    game: str = "memory"


def add_assignment(tx: Tx, by: Player, class_id: str, wanted: NewAssignment) -> Assignment:
    return add_assignments(tx, by, [(class_id, wanted)])[0]


def add_assignments(
    tx: Tx, by: Player, wanted: Sequence[tuple[str, NewAssignment]], key: str | None = None
) -> list[Assignment]:
    """Each for the class with its id. What was set with the same `key` is not set again."""
    prepared = [(class_id, *_prepared(tx, by, class_id, each)) for class_id, each in wanted]
    for class_id in sorted({class_id for class_id, _ in wanted}):
        lock_open_class(tx, class_id)
    rows, key = [], f"{by.id} {key or new_id()}"
    for place, (class_id, terms, words) in enumerate(prepared):
        asked = replace(terms, pupils=None), sorted(terms.pupils or ())
        assignment_id = digest(f"{key} {place} {class_id} {asked!r}")[: len(class_id)]
        if (row := assignments.locked_assignment(tx, assignment_id)) is None or row.deleted_at:
            assignment_id = new_id() if row else assignment_id
            row = assignments.insert_assignment(tx, class_id, terms, words, assignment_id)
            credit_recalled(tx, row)
        rows.append(row)
    _check_media(tx, by, [item for *_, words in prepared for item in words.items])
    return [*map(Assignment.of, rows)]


def change_assignment(
    tx: Tx, by: Player, class_id: str, assignment_id: str, change: AssignmentChange
) -> Assignment:
    """No mark is lost by it: a pupil who has begun keeps the work."""
    old = taught_assignment(tx, by, class_id, assignment_id)
    given = change.terms(change.model_fields_set)
    if old.terms.goal == "round" and given.keys() - {"title", "forgive_slips"}:
        raise BadInput("A round has been played, so only its title and marking can change.")
    terms = replace(old.terms, **given)
    if terms.draft and "opens" in given:
        terms = replace(terms, draft=False, opens=terms.opens or tx.now)
    is_reworded = terms.items != old.terms.items
    words = _other_words(tx, old, terms.items) if is_reworded else assignments.words_of(tx, old)
    terms = _checked(tx, class_id, terms, words, had=old.terms.pupils)
    if old.terms.draft and not terms.draft:
        lock_open_class(tx, class_id)
    lock_unchanged(tx, old)
    _check_fair(tx, old, terms)
    row = assignments.change_terms(tx, old, terms)
    if is_reworded:
        row = assignments.change_words(tx, row, words)
        _check_media(tx, by, words.items)
    pupils = members_of(tx, class_id, "pupil")
    dropped = old.owed_by(pupils) - row.owed_by(pupils)
    answers.remove_credit(tx, row.id, None if is_reworded else dropped)
    credit_recalled(tx, row, row.owed_by(pupils))
    if terms.marking != old.terms.marking:
        mark_again(tx, row, terms.items)
    return Assignment.of(row)


def _prepared(tx: Tx, by: Player, class_id: str, wanted: NewAssignment) -> tuple[Terms, Deck]:
    taught(tx, by, class_id)
    terms = Terms(**wanted.terms(NewAssignment.model_fields.keys() - {"part"}))
    if terms.is_graded:
        if wanted.deck or wanted.part or wanted.items:
            raise BadInput("This game is not dealt from a deck.", field="deck")
        terms = replace(terms, title=terms.title or terms.game.title())
        return _checked(tx, class_id, terms, _NO_WORDS), _NO_WORDS
    if not wanted.deck:
        raise BadInput("Choose a deck for this homework.", field="deck")
    allowed, part = access_at(tx, by, wanted.deck), wanted.part
    if not allowed.may_pass_on:
        raise Forbidden("These words were given to you alone. Ask their owner for the deck.")
    with as_bad_input("no_such_deck"):
        deck = open_to_show(tx, allowed)
    items = deck.find(wanted.items) if wanted.items else [it for it in deck.items if it.is_in(part)]
    if wanted.goal == "test":  # so that every score is out of the same number
        items = [*filter(is_askable, items)] or items
    words = Deck(deck.title, ()).with_items(items)
    title = wanted.title or ": ".join(filter(None, (deck.title, part)))[:LONGEST_TITLE]
    terms = replace(terms, title=title, deck=name_from(allowed.name))
    return _checked(tx, class_id, terms, words), words


def _checked(
    tx: Tx, class_id: str, terms: Terms, words: Deck, had: frozenset[str] | None = None
) -> Terms:
    """The pupils that it `had` may have left since."""
    if not (terms.is_graded or 0 < len(words.items) <= MOST_CHOSEN):
        raise BadInput(
            "Homework has 1 to {most} words, not {count:,}. Choose a part.",
            field="part",
            most=MOST_CHOSEN,
            count=len(words.items),
        )
    check_range(Message("Choose {low} to {high} seconds, not {given}."), terms.seconds, _SECONDS)
    check_range(
        Message("Choose {low} to {high} effect cards, not {given}."), terms.effects, _EFFECTS
    )
    check_range(Message("Choose {low} to {high} tries, not {given}."), terms.tries, _TRIES)
    if terms.opens and terms.due and terms.due <= terms.opens:
        raise BadInput("It would be due before it opens.", code="due_too_soon", field="due")
    if terms.pupils is not None and terms.pupils != had:
        known = {each.id for each in members_of(tx, class_id, "pupil")}.union(had or ())
        if not terms.pupils:
            raise BadInput("Choose at least one pupil.", field="pupils")
        if not terms.pupils <= known:
            raise BadInput("The class has no such pupil.", field="pupils")
    terms = replace(terms, title=clean_title(terms.title), items=tuple(words.places))
    if terms.goal == "test" and all(item.is_spelling for item in words.items):
        terms = replace(terms, direction=DICTATION)
    check_dealable(tx, terms, words)
    return terms


def _check_fair(tx: Tx, old: AssignmentRow, new: Terms) -> None:
    """Marks out of other words, or for other questions, could not stand side by side."""
    asked = attrgetter(*(("turns", "common") if new.is_graded else ("items", "direction")))
    is_same = asked(new) == asked(old.terms)
    is_withdrawn = old.has_opened(tx.now) and not replace(old, terms=new).has_opened(tx.now)
    if (is_withdrawn or not is_same) and answers.is_begun(tx, old.id):
        raise Conflict(
            "A pupil has begun this, so it stays open, with its words and how they are asked.",
            code="already_begun",
        )


def _other_words(tx: Tx, row: AssignmentRow, item_ids: Sequence[str]) -> Deck:
    """Those that it has stay as they were set. Any others are its deck's."""
    kept = assignments.words_of(tx, row)
    try:
        new = open_deck(tx, row.terms.deck).find(it for it in item_ids if it not in kept.places)
    except NotFound:
        new = []
    return Deck(kept.title, ()).with_items(kept.with_items(new).find(item_ids))


def _check_media(tx: Tx, teacher: Player, items: Sequence[Item]) -> None:
    """What a teacher's homework keeps has a quota of its own, as large as that of their decks."""
    if not any(item.media() for item in items):
        return
    classes = [row.id for row, it in memberships_ever(tx, teacher.id) if it.role == "teacher"]
    ids = assignments.assignment_ids(tx, *classes)
    if 0 < (quota_mb := tx.site.options.quota_mb) * MEGABYTE < kept_bytes(tx, ids):
        raise TooLarge(
            "Your classes' homework would keep more than {megabytes:,} MB of sounds and pictures. "
            "Delete some old homework, and erase it from the bin.",
            code="over_quota",
            megabytes=quota_mb,
        )

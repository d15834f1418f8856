"""Who has done an assignment, and which words they missed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from wordhall.games.round.rules import score_in_words
from wordhall.messages import MessageData
from wordhall.site.classes.access import address_of_kept
from wordhall.site.classes.queries.answers import Attempt, attempts_at, cells_of, faults_in
from wordhall.site.classes.queries.assignments import AssignmentRow, Goal, Terms, words_of
from wordhall.site.classes.queries.members import MemberRow
from wordhall.site.common import Tx
from wordhall.words.decks.deck import Deck

NOT_MET, LEARNING, KNOWN, ALMOST, MISSED = _BY_WEIGHT = "-lkam"
STANDINGS = dict(zip(_BY_WEIGHT, ("not met", "learning", "known", "almost", "missed"), strict=True))

_WRONG_SHOWN = 5


@dataclass(frozen=True)
class Written:
    """What a pupil wrote for a word."""

    cue: str
    text: str


@dataclass(frozen=True)
class PupilRow:
    """`words` has a letter for each item: `-` not met, `l` learning, `k` known, `m` missed.

    `a` is for an answer in a test or a round that was almost right, and `slips` has those.
    A word that was missed and then recalled counts as `learned`, but keeps its `m`.
    `insisted` are the answers of which the pupil said that they were right.
    The marks of one who has `left` the class stay until a teacher erases them.
    """

    id: str
    name: str
    begun: bool
    done: bool
    late: bool
    answers: int
    learned: int
    words: str
    summary: str | None
    insisted: list[Written]
    slips: list[Written]
    message: MessageData | None = None
    left: bool = False


@dataclass(frozen=True)
class ItemRow:
    """`missed` counts wrong answers, and `wrong` holds the commonest."""

    id: str
    cue: str
    response: str
    missed: int
    wrong: list[str]


@dataclass(frozen=True)
class Report:
    """`words` is an address at which the class's teachers have its `items` as a deck.

    `erased` counts the pupils who have deleted their accounts. Its answers were last marked again,
    by corrected words, at `remarked_at`.
    """

    title: str
    deck: str
    goal: Goal
    due: float | None
    pupils: list[PupilRow]
    items: list[ItemRow]
    words: str
    erased: int
    remarked_at: float | None

    def table(self) -> Iterator[Sequence[object]]:
        yield ("Pupil", "Done", "Late", "Answers", *(item.cue for item in self.items))
        for pupil in self.pupils:
            flags = ("yes" if each else "no" for each in (pupil.done, pupil.late))
            name = f"{pupil.name} (left)" if pupil.left else pupil.name
            yield (name, *flags, pupil.answers, *map(STANDINGS.get, pupil.words))


def report_on(tx: Tx, assignment: AssignmentRow, everyone: Sequence[MemberRow]) -> Report:
    """Of the class's pupils, and then of those who had begun it and have left."""
    terms, words, begun = assignment.terms, words_of(tx, assignment), attempts_at(tx, assignment.id)
    pupils = [each for each in everyone if each.role == "pupil"]
    pupils += [each for each in everyone if each.left_at and each.id in begun]
    sheets, wrong = _tally(tx, assignment, words)
    rows = [_row(tx, terms, it, begun.get(it.id), sheets[it.id]) for it in pupils]
    items = [
        ItemRow(
            it.id, it.cue.text, it.response.text, wrong[it.id].total(), _commonest(wrong[it.id])
        )
        for it in words.items
    ]
    history = address_of_kept(assignment), assignment.erased, assignment.remarked_at
    return Report(terms.title, terms.deck, terms.goal, terms.due, rows, items, *history)


def is_late(tx: Tx, terms: Terms, done_at: float | None) -> bool:
    return terms.due is not None and (done_at or tx.now) > terms.due


@dataclass
class _Sheet:
    """One pupil's work. `letters` are by the item's place."""

    letters: list[str]
    answers: int = 0
    known: int = 0
    insisted: list[Written] = field(default_factory=list)
    slips: list[Written] = field(default_factory=list)


def _tally(
    tx: Tx, assignment: AssignmentRow, words: Deck
) -> tuple[dict[str, _Sheet], dict[str, Counter[str]]]:
    """Each pupil's sheet, and the wrong answers to each item."""
    sheets: dict[str, _Sheet] = defaultdict(lambda: _Sheet([NOT_MET] * len(words.items)))
    wrong: dict[str, Counter[str]] = defaultdict(Counter)
    for pupil_id, item_id, answers, known in cells_of(tx, assignment.id):
        sheet = sheets[pupil_id]
        sheet.answers, sheet.known = sheet.answers + answers, sheet.known + bool(known)
        if item_id in words.places:
            sheet.letters[words.places[item_id]] = KNOWN if known else LEARNING
    for pupil_id, item_id, verdict, text in faults_in(tx, assignment.id):
        if (place := words.places.get(item_id)) is None:
            continue
        sheet, written = sheets[pupil_id], Written(words.items[place].cue.text, text)
        if verdict == "insisted":
            sheet.insisted.append(written)
            continue
        wrong[item_id][text] += 1
        sheet.slips += [written] * (verdict == "almost")
        letter = ALMOST if verdict == "almost" else MISSED
        sheet.letters[place] = max(letter, sheet.letters[place], key=_BY_WEIGHT.index)
    return sheets, wrong


def _row(
    tx: Tx, terms: Terms, pupil: MemberRow, attempt: Attempt | None, sheet: _Sheet
) -> PupilRow:
    done_at, summary = (attempt.done_at, attempt.summary) if attempt else (None, None)
    if attempt and attempt.out_of and done_at:
        summary = score_in_words(sheet.known, attempt.out_of)
    return PupilRow(
        id=pupil.id,
        name=pupil.name,
        begun=attempt is not None,
        done=done_at is not None,
        late=is_late(tx, terms, done_at),
        answers=sheet.answers,
        learned=sheet.known if terms.goal == "learn" else sheet.letters.count(KNOWN),
        words="".join(sheet.letters),
        summary=summary,
        insisted=sheet.insisted,
        slips=sheet.slips,
        message=summary.data if summary else None,
        left=pupil.role != "pupil",
    )


def _commonest(wrong: Counter[str]) -> list[str]:
    return [text for text, _ in wrong.most_common() if text.strip()][:_WRONG_SHOWN]

"""Who has done an assignment, and which words they missed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from wordhall.games.quiz.answers import score_in_words
from wordhall.messages import MessageData
from wordhall.site.classes.access import address_of_kept
from wordhall.site.classes.marks.markbook import listed_name, score_of
from wordhall.site.classes.queries.answers import Fault, cells_of, faults_in, first_asked
from wordhall.site.classes.queries.assignments import AssignmentRow, Goal, Terms, words_of
from wordhall.site.classes.queries.attempts import Attempt, attempts_at
from wordhall.site.classes.queries.members import MemberRow
from wordhall.site.common import Tx
from wordhall.study.spelling import spelled
from wordhall.words.decks.deck import Deck, Item, Phrase

NOT_MET, LEARNING, KNOWN, ALMOST, MISSED = _BY_WEIGHT = "-lkam"
STANDINGS = dict(zip(_BY_WEIGHT, ("not met", "learning", "known", "almost", "missed"), strict=True))

_WRONG_SHOWN, _TYPED_SHOWN = 5, 20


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
    With several `tries` at a test, the row shows the best, and has the `first_score`.
    `game` is the one that they were graded on.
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
    score: int
    out_of: int
    tries: int
    first_score: int | None
    message: MessageData | None = None
    left: bool = False
    game: str | None = None


@dataclass(frozen=True)
class Given:
    text: str
    pupils: int


@dataclass(frozen=True)
class ItemRow:
    """`missed` counts wrong answers, in a test those of first tries. `wrong` holds the commonest.

    `typed` are those that a teacher could accept, and `accepted` those that one has.
    """

    id: str
    cue: str
    response: str
    missed: int
    wrong: list[str]
    typed: list[Given]
    accepted: list[str]


@dataclass(frozen=True)
class Report:
    """`words` is an address at which the class's teachers have its `items` as a deck.

    `erased` counts the pupils who have deleted their accounts. Its answers were last marked again,
    by corrected words, at `remarked_at`. The `items` of a `graded` game are the turns that anyone
    has played, each with its rack and its best play.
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
    graded: bool

    def table(self) -> Iterator[Sequence[object]]:
        is_scored = self.graded or self.goal in ("test", "round")
        scored = ("Score", "Out of", "First try") if is_scored else ()
        yield ("Pupil", "Done", "Late", "Answers", *scored, *(item.cue for item in self.items))
        for pupil in self.pupils:
            flags = ("yes" if each else "no" for each in (pupil.done, pupil.late))
            first = pupil.score if pupil.first_score is None else pupil.first_score
            scores = (pupil.score, pupil.out_of, first) if pupil.begun else ("", pupil.out_of, "")
            name, words = listed_name(pupil.name, pupil.left), map(STANDINGS.get, pupil.words)
            yield (name, *flags, pupil.answers, *(scores if scored else ()), *words)


def report_on(tx: Tx, assignment: AssignmentRow, everyone: Sequence[MemberRow]) -> Report:
    """Of the pupils whose work it is, and then of those who had begun it and have left."""
    terms, begun = assignment.terms, attempts_at(tx, assignment.id)
    words = _turns_of(tx, assignment) if terms.is_graded else words_of(tx, assignment)
    pupils = [
        it
        for it in everyone
        if it.role == "pupil" and assignment.is_for(it.id, it.joined_at, it.id in begun)
    ]
    pupils += [each for each in everyone if each.left_at and each.id in begun]
    has_tries = any(each.tries > 1 for each in begun.values())
    sheets, wrong = _tally(tx, assignment, words, has_tries)
    blank = _Sheet([NOT_MET] * len(words.items))
    rows = [_row(tx, terms, it, begun.get(it.id), sheets.get(it.id, blank)) for it in pupils]
    items = [_item_row(terms, item, wrong[item.id]) for item in words.items]
    history = address_of_kept(assignment), assignment.erased, assignment.remarked_at
    return Report(
        terms.title, terms.deck, terms.goal, terms.due, rows, items, *history, terms.is_graded
    )


def _turns_of(tx: Tx, assignment: AssignmentRow) -> Deck:
    """Each as it was first recorded. A later pupil's differ only if the site's words changed."""
    turns = sorted(first_asked(tx, assignment.id), key=lambda turn: int(turn.item_id))
    sides = {it.item_id: (Phrase(it.prompt, "und"), Phrase(it.expected, "und")) for it in turns}
    items = (Item(*both, id=turn) for turn, both in sides.items())
    return Deck(assignment.terms.title, tuple(items))


@dataclass
class _Sheet:
    """One pupil's work in one try. `letters` are by the item's place."""

    letters: list[str]
    answers: int = 0
    known: int = 0
    insisted: list[Written] = field(default_factory=list)
    slips: list[Written] = field(default_factory=list)


def _tally(
    tx: Tx, assignment: AssignmentRow, words: Deck, has_tries: bool
) -> tuple[dict[str, _Sheet], dict[str, list[Fault]]]:
    """Each pupil's best sheet, and the wrong answers to each item in any try."""
    sheets: dict[tuple[str, int], _Sheet] = defaultdict(
        lambda: _Sheet([NOT_MET] * len(words.items))
    )
    wrong: dict[str, list[Fault]] = defaultdict(list)
    for pupil_id, item_id, try_number, answers, known in cells_of(tx, assignment.id, has_tries):
        sheet = sheets[pupil_id, try_number]
        sheet.answers, sheet.known = sheet.answers + answers, sheet.known + bool(known)
        if item_id in words.places:
            sheet.letters[words.places[item_id]] = KNOWN if known else LEARNING
    for fault in faults_in(tx, [assignment.id]):
        if (place := words.places.get(fault.item_id)) is None:
            continue
        sheet = sheets[fault.player_id, fault.try_number]
        written = Written(words.items[place].cue.text, fault.given)
        if fault.verdict == "insisted":
            sheet.insisted.append(written)
            continue
        wrong[fault.item_id].append(fault)
        letter = MISSED if fault.verdict == "wrong" else ALMOST
        sheet.slips += [written] * (letter == ALMOST)
        sheet.letters[place] = max(letter, sheet.letters[place], key=_BY_WEIGHT.index)
    best_last = sorted(sheets, key=lambda key: (sheets[key].known, -key[1]))
    return {key[0]: sheets[key] for key in best_last}, wrong


def _row(
    tx: Tx, terms: Terms, pupil: MemberRow, attempt: Attempt | None, sheet: _Sheet
) -> PupilRow:
    mark, summary = (
        score_of(terms, attempt.progress if attempt else None, tx.now),
        attempt.summary if attempt else None,
    )
    if attempt and attempt.out_of and mark.done:
        summary = score_in_words(mark.score, mark.out_of)
    return PupilRow(
        id=pupil.id,
        name=pupil.name,
        **vars(mark),
        answers=sheet.answers,
        learned=sheet.known if terms.goal in ("learn", "test") else sheet.letters.count(KNOWN),
        words="".join(sheet.letters),
        summary=summary,
        insisted=sheet.insisted,
        slips=sheet.slips,
        tries=attempt.tries if attempt else 0,
        message=summary.data if summary else None,
        left=pupil.role != "pupil",
        game=attempt.game_id if attempt and terms.is_graded else None,
    )


def _item_row(terms: Terms, item: Item, faults: Sequence[Fault]) -> ItemRow:
    accepted = [text for item_id, text in terms.accepted if item_id == item.id]
    if not faults:  # as most of a long list are
        return ItemRow(item.id, item.cue.text, item.response.text, 0, [], [], accepted)
    first = [each for each in faults if each.try_number == 1]
    said = Counter(each.given for each in first if each.given.strip())
    refused = (it for it in faults if it.side and it.verdict != "forgiven")
    pupils = dict.fromkeys((spelled(it.given), it.player_id) for it in refused)
    by = Counter(text for text, _ in pupils if text)
    return ItemRow(
        id=item.id,
        cue=item.cue.text,
        response=item.response.text,
        missed=len(first),
        wrong=[text for text, _ in said.most_common(_WRONG_SHOWN)],
        typed=[Given(*each) for each in by.most_common(_TYPED_SHOWN)],
        accepted=accepted,
    )

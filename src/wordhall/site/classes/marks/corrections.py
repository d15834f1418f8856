"""Offering a teacher the edits that a deck has had since it was set, and marking again by them."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from wordhall.games.protocols import Assignable
from wordhall.refusals import NotFound
from wordhall.runtime.cache import Cache
from wordhall.site.classes.access import lock_unchanged, taught, taught_assignment
from wordhall.site.classes.dealing import check_dealable
from wordhall.site.classes.marks.judging import judged_by
from wordhall.site.classes.marks.remarking import mark_again
from wordhall.site.classes.queries import answers, assignments
from wordhall.site.classes.queries.assignments import AssignmentRow, words_of
from wordhall.site.classes.queries.attempts import games_in_play
from wordhall.site.common import Player, Site, Tx, digest
from wordhall.site.play import logs
from wordhall.site.play.queries.games import lock_games
from wordhall.site.vocabulary.decks.queries.decks import DECKS
from wordhall.site.vocabulary.decks.source import open_deck
from wordhall.study.cards import has_side
from wordhall.study.questions import sides_of
from wordhall.words.decks.clues import sentence_of
from wordhall.words.decks.deck import Item
from wordhall.words.decks.history import DICTATION, PRODUCE


@dataclass(frozen=True)
class Correction:
    """An item as it was asked, and as its deck has it now.

    Taking it makes `gained` more answers right, and `lost` no longer so.
    """

    id: str
    cue: str
    response: str
    new_cue: str
    new_response: str
    gained: int
    lost: int


class _Edit(NamedTuple):
    was: tuple[str, str]
    item: Item

    @property
    def mark(self) -> str:
        return digest(repr((self.item.id, _texts(self.item), sorted(self.item.media()))))[:12]


def offered(tx: Tx, by: Player, class_id: str, assignment_id: str) -> list[Correction]:
    edits = _edits(tx, row := taught_assignment(tx, by, class_id, assignment_id))
    words = words_of(tx, row).with_items(each.item for each in edits)
    typed = answers.typed_answers(tx, row.id, [each.item.id for each in edits]).values()
    changes = Counter(
        (was.item_id, now.shows_known - was.shows_known)
        for was, now in zip(typed, judged_by(row, words, typed), strict=True)
    )
    return [
        Correction(item.id, *was, *_texts(item), changes[item.id, 1], changes[item.id, -1])
        for was, item in edits
    ]


def with_offers(tx: Tx, by: Player, class_id: str) -> list[str]:
    """The ids of a class's assignments that have any."""
    rows, cache = (
        assignments.assignments_in(tx, taught(tx, by, class_id).id),
        tx.site.shared(_counts),
    )
    saved = {deck: DECKS.find(tx, deck) for deck in {row.terms.deck for row in rows}}
    return [
        row.id
        for row in rows
        if tx.cached(cache, (row.id, row.revision, saved[row.terms.deck]), partial(_count, tx, row))
    ]


def take_corrections(
    tx: Tx, by: Player, class_id: str, assignment_id: str, item_ids: Collection[str] | None = None
) -> None:
    """All, or those of these items. The rest are not offered again until they are edited anew."""
    if not (edits := _edits(tx, row := taught_assignment(tx, by, class_id, assignment_id))):
        return
    taken = {it.item.id: it.item for it in edits if item_ids is None or it.item.id in item_ids}
    declined = (*row.terms.declined, *(it.mark for it in edits if it.item.id not in taken))
    check_dealable(tx, row.terms, words := words_of(tx, row).with_items(taken.values()))
    in_play = games_in_play(tx, row.id) if taken else ()
    logs.latest_all(tx, [game.id for game in in_play])  # replayed before the lock
    lock_games(tx, [game.number for game in in_play])  # in a move's own order
    lock_unchanged(tx, row)
    row = replace(row, terms=replace(row.terms, declined=declined))
    row = assignments.change_words(tx, row, words)
    if taken:
        assignments.change_assignment(tx, row.id, remarked_at=tx.now)
        mark_again(tx, row, taken)
        _correct_games(tx, [game.id for game in in_play], [*taken.values()])


def _correct_games(tx: Tx, game_ids: list[str], items: Sequence[Item]) -> None:
    """So that a pupil who is half way through is asked the words as they are now."""
    for position in logs.latest_all(tx, game_ids):
        if isinstance(position, Exception) or position.over:
            continue
        game = position.game
        if isinstance(game, Assignable) and (events := game.correction(position.state, items)):
            logs.append(tx, position, events, tx.now)


def _edits(tx: Tx, row: AssignmentRow) -> list[_Edit]:
    """A word that has left the deck stays in the homework, and is none."""
    kept = words_of(tx, row)
    try:
        current = open_deck(tx, row.terms.deck).find(kept.places)
    except NotFound:
        current = []
    pairs = ((kept.find([item.id])[0], item) for item in current)
    edits = {now.id: _Edit(_texts(was), now) for was, now in pairs if _asked(was) != _asked(now)}
    if row.terms.goal in ("test", "round") and row.remarked_at is None:
        # Before format 3, homework took an edit at once, and its answers kept their marks.
        for item_id, prompt, expected, side in answers.questions_asked(tx, row.id):
            for item in kept.find([item_id]):
                if (
                    side != DICTATION
                    and has_side(item, side)
                    and sides_of(item, side)[1].text != expected
                ):
                    was = (expected, prompt) if side == PRODUCE else (prompt, expected)
                    edits.setdefault(item_id, _Edit(was, item))
    return [each for each in edits.values() if each.mark not in row.terms.declined]


def _count(tx: Tx, row: AssignmentRow) -> int:
    return len(_edits(tx, row))


def _counts(site: Site) -> Cache[int]:
    return Cache(8, lambda _: 500)


def _asked(item: Item) -> object:
    return item.cue, item.response, item.cloze, item.is_spelling and sentence_of(item)


def _texts(item: Item) -> tuple[str, str]:
    sentence = sentence_of(item) if item.is_spelling else None
    return item.cloze or item.cue.text, (sentence or item.response).text

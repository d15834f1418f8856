"""Setting an assignment, and doing it by one game."""

from contextlib import suppress
from dataclasses import replace

from wordhall.errors import BadInput, TooLarge
from wordhall.games.context import MOST_CHOSEN
from wordhall.games.interface import check_range
from wordhall.messages import Message
from wordhall.refusals import Conflict, Forbidden, NotFound, as_bad_input
from wordhall.site.classes.access import joined, own_assignment, taught
from wordhall.site.classes.dealing import check_dealable, game_of
from wordhall.site.classes.marks.study import credit_recalled
from wordhall.site.classes.queries import assignments
from wordhall.site.classes.queries.answers import Attempt, game_for, keep_attempts
from wordhall.site.classes.queries.classes import lock_class
from wordhall.site.classes.queries.members import memberships_ever
from wordhall.site.classes.views import Assignment
from wordhall.site.common import Player, Tx, clean_title, name_from
from wordhall.site.common.titles import LONGEST_TITLE
from wordhall.site.play.actions.seating import deal_game
from wordhall.site.play.logs import latest
from wordhall.site.play.queries.games import remove_games
from wordhall.site.play.views.game import Snapshot, snapshot
from wordhall.site.vocabulary.decks.access import access_at, address_for
from wordhall.site.vocabulary.decks.opening import open_to_show
from wordhall.site.vocabulary.decks.queries.kept_media import kept_bytes
from wordhall.site.vocabulary.decks.source import whole_deck
from wordhall.site.vocabulary.source import SiteWordStore
from wordhall.words.decks.deck import Deck
from wordhall.words.files.streams import MEGABYTE

_SECONDS, _MOST_EFFECTS = range(3, 121), 8


def add_assignment(
    tx: Tx, by: Player, class_id: str, wanted: assignments.Terms, part: str | None = None
) -> Assignment:
    """With no `items`, it is of the whole deck, or of its `part`."""
    taught(tx, by, class_id)
    allowed = access_at(tx, by, wanted.deck)
    if not allowed.may_pass_on:
        raise Forbidden("These words were given to you alone. Ask their owner for the deck.")
    with as_bad_input("no_such_deck"):
        deck = open_to_show(tx, allowed)
    items = deck.find(wanted.items) if wanted.items else [it for it in deck.items if it.is_in(part)]
    if not 0 < len(items) <= MOST_CHOSEN:
        raise BadInput(
            "Homework has 1 to {most} words, not {count:,}. Choose a part.",
            field="part",
            most=MOST_CHOSEN,
            count=len(items),
        )
    check_range(Message("Choose {low} to {high} seconds, not {given}."), wanted.seconds, _SECONDS)
    check_range(
        Message("Choose {low} to {high} effect cards, not {given}."),
        wanted.effects,
        range(_MOST_EFFECTS + 1),
    )
    title = clean_title(wanted.title or ": ".join(filter(None, (deck.title, part)))[:LONGEST_TITLE])
    words = Deck(deck.title, ()).with_items(items)
    terms = replace(wanted, title=title, deck=name_from(allowed.name), items=tuple(words.places))
    check_dealable(tx, terms, words)
    lock_class(tx, class_id)
    credit_recalled(tx, row := assignments.insert_assignment(tx, class_id, terms, words))
    if any(item.media() for item in items):
        _check_media(tx, by)
    return Assignment.of(row)


def play_assignment(tx: Tx, player: Player, class_id: str, assignment_id: str) -> Snapshot:
    """The pupil's one game, begun now if they have none."""
    member = joined(tx, player, class_id)[1]
    terms = (row := own_assignment(tx, player, class_id, assignment_id)).terms
    if game_id := game_for(tx, assignment_id, player.id):
        return snapshot(latest(tx, game_id), player)
    if terms.goal not in ("test", "play"):
        raise BadInput("This homework is not a game.")
    address = terms.deck if terms.goal == "test" else address_for(tx, player, terms.deck)
    game, options = game_of(terms, address, None if member.untimed else terms.seconds)
    words = _words_to_deal(tx, row)
    word_store = SiteWordStore(tx, lambda _: words)
    begun = deal_game(tx, player, game, options, word_store=word_store, assignment=assignment_id)
    if assignments.locked_assignment(tx, assignment_id) is None:
        raise Conflict("That has just been deleted. Try again.")
    if game_id := game_for(tx, assignment_id, player.id):  # another request was quicker
        remove_games(tx, [latest(tx, begun.id).row.number])
        return snapshot(latest(tx, game_id), player)
    keep_attempts(tx, assignment_id, [Attempt(player.id, begun.id)])
    return begun


def _check_media(tx: Tx, teacher: Player) -> None:
    """What a teacher's homework keeps has a quota of its own, as large as that of their decks."""
    classes = [row.id for row, it in memberships_ever(tx, teacher.id) if it.role == "teacher"]
    ids = assignments.assignment_ids(tx, *classes)
    if 0 < (quota_mb := tx.site.options.quota_mb) * MEGABYTE < kept_bytes(tx, ids):
        raise TooLarge(
            "Your classes' homework would keep more than {megabytes:,} MB of sounds and pictures. "
            "Delete some old homework, and erase it from the bin.",
            code="over_quota",
            megabytes=quota_mb,
        )


def _words_to_deal(tx: Tx, row: assignments.AssignmentRow) -> Deck:
    """A test asks only its own words, but takes any answer that the rest of its deck allows."""
    words = assignments.words_of(tx, row)
    with suppress(NotFound):
        if row.terms.goal == "test":
            whole = whole_deck(tx, row.terms.deck).with_items(words.items)
            return replace(whole, title=words.title)
    return words

"""Dealing a class's games: a pupil's for an assignment, and a teacher's starter."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from wordhall.errors import BadInput
from wordhall.games.registry import GAMES
from wordhall.games.round.dealing import RoundOptions
from wordhall.refusals import Conflict, NotFound
from wordhall.site.classes.access import address_of_kept, joined, own_assignment, taught
from wordhall.site.classes.dealing import chance_for, game_of
from wordhall.site.classes.marks.forgetting import weakest_first
from wordhall.site.classes.marks.study import recount
from wordhall.site.classes.queries import assignments
from wordhall.site.classes.queries.assignments import AssignmentRow
from wordhall.site.classes.queries.attempts import Attempt, attempt_at, game_for, keep_attempts
from wordhall.site.classes.views.own_work import is_finished, latest_result
from wordhall.site.common import Player, Tx
from wordhall.site.learning.actions import add_shown
from wordhall.site.learning.counts import DeckCounts
from wordhall.site.learning.views import deck_counts
from wordhall.site.play.actions.seating import deal_game
from wordhall.site.play.logs import latest
from wordhall.site.play.queries.games import remove_games
from wordhall.site.play.views.game import Snapshot, snapshot
from wordhall.site.vocabulary.decks.access import address_for
from wordhall.site.vocabulary.decks.source import whole_deck
from wordhall.site.vocabulary.source import SiteWordStore
from wordhall.words.decks.deck import Deck
from wordhall.words.decks.titles import STARTER

# With their answers and any encores, about five minutes.
_STARTER_WORDS, _STARTER_SECONDS, _STARTER_CHOICES = 10, 20, 30


def play_assignment(tx: Tx, player: Player, class_id: str, assignment_id: str) -> Snapshot:
    """The pupil's game. One is begun if they have none, or have finished a try and have another."""
    member = joined(tx, player, class_id)[1]
    terms = (row := own_assignment(tx, player, class_id, assignment_id)).terms
    before, game_id = attempt_at(tx, row.id, player.id), game_for(tx, row.id, player.id)
    is_again = bool(before and before.tries < terms.tries and terms.goal == "test")
    is_again = is_again and is_finished(tx, before, game_id)
    if game_id and not is_again:
        return snapshot(latest(tx, game_id), player)
    if terms.goal not in ("test", "play"):
        raise BadInput("This homework is not a game.")
    is_shown = terms.goal == "play" and not terms.is_graded
    address = address_for(tx, player, terms.deck) if is_shown else terms.deck
    game, options = game_of(terms, address, None if member.untimed else terms.seconds)
    words = _words_to_deal(tx, row)
    word_store = SiteWordStore(tx, lambda _: words)
    begun = deal_game(
        tx, player, game, options, word_store=word_store, assignment=row.id, chance=chance_for(row)
    )
    locked = assignments.locked_assignment(tx, row.id)
    if (other := game_for(tx, row.id, player.id)) and other != game_id:  # it was quicker
        remove_games(tx, [latest(tx, begun.id).row.number])
        return snapshot(latest(tx, other), player)
    if locked is None or locked.terms != terms:
        raise Conflict("This homework has just been changed. Try again.")
    attempt = attempt_at(tx, row.id, player.id) or Attempt(player.id)
    tries = attempt.tries + is_again
    keep_attempts(tx, row.id, [replace(attempt, game_id=begun.id, tries=tries)])
    if is_again:
        recount(tx, row, [player.id])
    return begun


def study_corrections(tx: Tx, player: Player, class_id: str, assignment_id: str) -> DeckCounts:
    row = own_assignment(tx, player, class_id, assignment_id)
    result = latest_result(tx, row, attempt_at(tx, row.id, player.id))
    if not (result and result.corrections):
        raise BadInput("You missed no word of a deck in this game.")
    missed = [each.id for each in result.corrections]
    return deck_counts(tx, player, add_shown(tx, player, row.terms.deck, missed))


def start_starter(tx: Tx, by: Player, class_id: str) -> Snapshot:
    """A short round of the words that the class is likeliest to have forgotten."""
    taught(tx, by, class_id)
    if not (weakest := weakest_first(tx, class_id)[:_STARTER_CHOICES]):
        raise Conflict("Nobody in the class has studied its words yet.", code="nothing_studied")
    # Two decks may give one id to different words.
    by_id = {word.item.id: word for word in reversed(weakest)}
    weakest = [word for word in weakest if by_id[word.item.id] is word]
    asked = weakest[:_STARTER_WORDS]
    # A round is of one deck, with which its report keeps the words from any others.
    deck = Counter(word.row.terms.deck for word in asked).most_common(1)[0][0]
    options = RoundOptions(
        deck=address_of_kept(next(word.row for word in asked if word.row.terms.deck == deck)),
        items=tuple(word.item.id for word in asked),
        questions=len(asked),
        seconds=_STARTER_SECONDS,
        direction="produce",
        encores=True,
    )
    words = Deck(str(STARTER), tuple(word.item for word in weakest))
    return deal_game(tx, by, GAMES["round"], options, word_store=SiteWordStore(tx, lambda _: words))


def _words_to_deal(tx: Tx, row: AssignmentRow) -> Deck:
    """A test asks only its own words, but takes any answer that the rest of its deck allows."""
    words = assignments.words_of(tx, row)
    if row.terms.goal != "test":
        return words
    with suppress(NotFound):
        words = whole_deck(tx, row.terms.deck).with_items(words.items)
    return replace(words, title=row.terms.title)

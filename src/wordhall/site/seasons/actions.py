"""Puzzles and cards, made of a player's own mistakes in a season."""

from collections.abc import Sequence

from wordhall.bots.crossword.figures import Mistake, MistakeKind
from wordhall.bots.crossword.puzzles import from_turn
from wordhall.refusals import NotFound
from wordhall.runtime.jobs import Job
from wordhall.runtime.limits.limits import Work
from wordhall.site.analysis.meanings import words_of_game
from wordhall.site.analysis.searching import run_search
from wordhall.site.common import Player, Site, Tx
from wordhall.site.learning.word_cards import MadeCards, anagram_items, merge_cards
from wordhall.site.play.logs import latest
from wordhall.site.play.position import Position
from wordhall.site.puzzles.actions import first_unskipped, mistake_id, set_mistake
from wordhall.site.puzzles.queries import tried_mistakes
from wordhall.site.puzzles.views import SetPuzzle
from wordhall.site.seasons.views import missed_words, mistakes_in
from wordhall.site.seasons.years import played_in
from wordhall.words.decks.deck import Item

_MISSED_WORDS, _MOST_WORDS = "Missed words", 1000


async def next_puzzle(
    site: Site, job: Job, player: Player, year: int, kind: MistakeKind | None, skip: Sequence[str]
) -> SetPuzzle:
    """From the latest game that has one which they have not tried."""
    game, mistake = await site.run_async(_next_mistake, player, year, kind, skip)
    mined = await run_search(
        site, job, Work.QUICK_SEARCHES, from_turn, game.hindsight, mistake.turn
    )
    if mined is None:
        raise _no_puzzle()
    return await site.run_async(set_mistake, player, game.id, mined)


def make_cards(tx: Tx, player: Player, year: int) -> MadeCards:
    """An anagram card for each word that they missed, by the list of the game that it was in."""
    missed = list(missed_words(played_in(tx, player.id, year)).items())[:_MOST_WORDS]
    lists = {
        game: words_of_game(tx, latest(tx, game), player) for game in {it.game for _, it in missed}
    }
    items: dict[str, Item] = {}
    for word, played in missed:
        for item in anagram_items([word], lists[played.game]):
            items.setdefault(item.id, item)
    if not items:
        raise NotFound("That season has no missed words.", code="no_missed_words")
    return merge_cards(tx, player, _MISSED_WORDS, [*items.values()], lists.values(), is_urgent=True)


def _next_mistake(
    tx: Tx, player: Player, year: int, kind: MistakeKind | None, skip: Sequence[str]
) -> tuple[Position, Mistake]:
    puzzles = (
        (mistake_id(player.id, mistake.puzzle), (played, mistake))
        for played, mistake in mistakes_in(played_in(tx, player.id, year))
        if mistake.puzzle and kind in (None, mistake.kind)
    )
    if (found := first_unskipped(puzzles, tried_mistakes(tx, player.id), skip)) is None:
        raise _no_puzzle()
    return latest(tx, found[0].game), found[1]


def _no_puzzle() -> NotFound:
    return NotFound("That season has no other such puzzle left to try.", code="no_mistakes")

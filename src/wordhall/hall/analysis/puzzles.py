"""Setting puzzles, and rating those who try them. New ones are mined as they are needed."""

import math
import secrets
import time
from asyncio import to_thread
from collections.abc import Callable
from dataclasses import dataclass

from pydantic import TypeAdapter

from wordhall.bots.crossword.judging import Candidate
from wordhall.bots.crossword.puzzles import Mined, Puzzle, Tag, from_mistakes, from_self_play
from wordhall.games.context import Context
from wordhall.games.crossword.moves import Place, Play
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.games.crossword.view import CrosswordView
from wordhall.hall.analysis.ratings import NEW, rated
from wordhall.hall.analysis.reviews import Reviews
from wordhall.hall.ids import digest, is_id, new_id
from wordhall.hall.play.logs import GameLogs
from wordhall.hall.play.position import Position
from wordhall.hall.refusals import NotFound
from wordhall.store.history import GameFilter, HistoryStore
from wordhall.store.players import Player
from wordhall.store.puzzles import PuzzleRow, PuzzleStore, Rating

_MINED = TypeAdapter(Mined)
_NEAR_ENOUGH, _GAMES_SEARCHED = 200, 10


@dataclass(frozen=True)
class SetPuzzle:
    """`solved` is how the caller's first try went. Until they have had it, there is no `answer`."""

    id: str
    puzzle: Puzzle
    day: str | None
    rating: int
    your_rating: int
    solved: bool | None
    answer: Candidate | None
    tags: tuple[Tag, ...]


class Puzzles:
    def __init__(
        self,
        store: PuzzleStore,
        history: HistoryStore,
        logs: GameLogs,
        reviews: Reviews,
        context: Callable[[], Context],
    ) -> None:
        self._store, self._history, self._logs = store, history, logs
        self._search, self._context = reviews.run, context

    async def daily(self, player: Player | None) -> SetPuzzle:
        """It needs only common words, so that everyone has a chance."""
        day = time.strftime("%Y-%m-%d", time.localtime(self._context().now))
        while (row := await to_thread(self._store.find, day=day)) is None:
            await self._mine(None, True, day)
        return await to_thread(self._shown, row, player)

    async def next(self, player: Player, words: str | None, common: bool) -> SetPuzzle:
        """One near the player's rating that they have not tried."""
        row = await to_thread(self._nearest, player, words, common)
        return await to_thread(self._shown, row or await self._mine(words, common), player)

    async def next_mistake(self, player: Player) -> SetPuzzle:
        def waiting() -> PuzzleRow | None:
            return self._store.nearest(player.id, 0, math.inf, owner_id=player.id)

        if (row := await to_thread(waiting)) is None:
            found = await self._search(from_mistakes, await to_thread(self._games_of, player))
            await to_thread(self._store.add, [_row(each, player.id) for each in found])
            row = await to_thread(waiting)
        if row is None:
            message = "Your latest crossword games have no clear mistake that you have not tried."
            raise NotFound(message, code="no_mistakes")
        return await to_thread(self._shown, row, player)

    def show(self, player: Player | None, puzzle_id: str) -> SetPuzzle:
        return self._shown(self._row(player, puzzle_id), player)

    def attempt(self, player: Player, puzzle_id: str, move: Play | Place | None) -> SetPuzzle:
        """No move gives up. One that is not legal is refused, and is no try."""
        row, context = self._row(player, puzzle_id), self._context()
        solved = bool(move and _MINED.validate_json(row.content).is_solved_by(move, context.shelf))

        def rate(own: Rating | None, its: Rating) -> tuple[Rating, Rating]:
            return rated(own or NEW, [(its, solved)]), rated(its, [(own or NEW, not solved)])

        self._store.add_try(player.id, row.id, solved, context.now, rate)
        return self.show(player, puzzle_id)

    def _nearest(self, player: Player, words: str | None, common: bool) -> PuzzleRow | None:
        version = self._context().shelf.game_settings(words).word_list
        rating = (self._store.rating_of(player.id) or NEW).rating
        wanted = {"word_list": version, "common": common, "owner_id": None, "day": None}
        # A new puzzle would be no nearer than this.
        reach = max(_NEAR_ENOUGH, abs(rating - NEW.rating))
        return self._store.nearest(player.id, rating, reach, **wanted)

    async def _mine(self, words: str | None, common: bool, day: str | None = None) -> PuzzleRow:
        row = _row(
            await self._search(from_self_play, words, common, secrets.randbits(62)), None, day
        )
        await to_thread(self._store.add, [row])
        return row

    def _games_of(self, player: Player) -> list[tuple[CrosswordView, tuple[int, ...]]]:
        listed = self._history.page(
            GameFilter(player.id, CrosswordRules.kind), None, _GAMES_SEARCHED
        )
        found = self._logs.latest_all([each.id for each in listed if each.over])
        return [(it.hindsight, it.seats_of(player)) for it in found if isinstance(it, Position)]

    def _row(self, player: Player | None, puzzle_id: str) -> PuzzleRow:
        row = self._store.find(id=puzzle_id) if is_id(puzzle_id) else None
        if row is None or row.owner_id not in (None, player and player.id):
            raise NotFound("There is no such puzzle.")
        return row

    def _shown(self, row: PuzzleRow, player: Player | None) -> SetPuzzle:
        mined = _MINED.validate_json(row.content)
        solved = self._store.outcome(player.id, row.id) if player else None
        own = (self._store.rating_of(player.id) if player else None) or NEW
        ratings = round(row.rating.rating), round(own.rating)
        answer, tags = (
            (None, ()) if solved is None else (mined.solution.answer, mined.solution.tags)
        )
        return SetPuzzle(row.id, mined.puzzle, row.day, *ratings, solved, answer, tags)


def _row(mined: Mined, owner_id: str | None, day: str | None = None) -> PuzzleRow:
    """A mistake's id follows from it, so that finding it again adds nothing."""
    name = digest(f"{owner_id} {mined.puzzle.position}")[: len(new_id())] if owner_id else new_id()
    content = _MINED.dump_json(mined).decode()
    return PuzzleRow(name, owner_id, mined.word_list, mined.puzzle.common, day, content, NEW)

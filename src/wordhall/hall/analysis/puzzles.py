"""Setting puzzles, and rating those who try them. New ones are mined as they are needed."""

import secrets
import time
from asyncio import to_thread
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from wordhall.bots.crossword.judging import Candidate
from wordhall.bots.crossword.puzzles import (
    Mined,
    Puzzle,
    Tag,
    from_mistakes,
    from_self_play,
    seats_named,
)
from wordhall.errors import quote
from wordhall.games.context import Context, Shelf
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

_Games = list[tuple[CrosswordView, tuple[int, ...]]]
"""Each with the seats that were the player's."""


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

    async def next(
        self, player: Player, words: str | None, common: bool, skip: Sequence[str]
    ) -> SetPuzzle:
        """One near the player's rating that they have neither tried nor asked to `skip`."""
        row = await to_thread(self._nearest, player, words, common, skip)
        return await to_thread(self._shown, row or await self._mine(words, common), player)

    async def next_mistake(
        self, player: Player, name: str | None, skip: Sequence[str]
    ) -> SetPuzzle:
        """In an imported record, only the seat with this `name` is theirs."""
        games = await to_thread(self._games_of, player, name or player.name)
        tried = await to_thread(self._store.tried_of_own, player.id)
        row = await self._search(_next_mistake, player.id, games, tried, skip)
        if row is None:
            raise _no_mistakes([view for view, seats in games if not seats])
        await to_thread(self._store.add, [row])
        return await to_thread(self.show, player, row.id)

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

    def _nearest(
        self, player: Player, words: str | None, common: bool, skip: Sequence[str]
    ) -> PuzzleRow | None:
        version = self._context().shelf.game_settings(words).word_list
        rating = (self._store.rating_of(player.id) or NEW).rating
        wanted = {"word_list": version, "common": common, "owner_id": None, "day": None}
        # A new puzzle would be no nearer than this.
        reach = max(_NEAR_ENOUGH, abs(rating - NEW.rating))
        return self._store.nearest(player.id, rating, reach, skip, **wanted)

    async def _mine(self, words: str | None, common: bool, day: str | None = None) -> PuzzleRow:
        row = _row(
            await self._search(from_self_play, words, common, secrets.randbits(62)), None, day
        )
        await to_thread(self._store.add, [row])
        return row

    def _games_of(self, player: Player, name: str) -> _Games:
        listed = self._history.page(
            GameFilter(player.id, CrosswordRules.kind), None, _GAMES_SEARCHED
        )
        found = self._logs.latest_all([each.id for each in listed if each.over])
        games = [(it.hindsight, it.seats_of(player)) for it in found if isinstance(it, Position)]
        # Whoever imports a record holds all its seats.
        return [(view, seats_named(view, name) if view.imported else held) for view, held in games]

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


def _next_mistake(
    owner_id: str, games: _Games, tried: Collection[str], skip: Sequence[str], shelf: Shelf
) -> PuzzleRow | None:
    """When only skipped ones are left, they come round again, but never the last at once."""
    skipped = {}
    for view, seats in games:
        for row in (_row(mined, owner_id) for mined in from_mistakes(view, seats, shelf)):
            if row.id not in tried:
                if row.id not in skip:
                    return row
                skipped[row.id] = row
    return next((skipped[each] for each in skip[:-1] if each in skipped), None)


def _no_mistakes(nameless: list[CrosswordView]) -> NotFound:
    message = "Your latest crossword games have no other clear mistake that you have not tried."
    if names := dict.fromkeys(quote(seat.name or "") for view in nameless for seat in view.seats):
        message += f" If you are one of {', '.join(names)} in an imported game, give that name."
    return NotFound(message, code="no_mistakes")


def _row(mined: Mined, owner_id: str | None, day: str | None = None) -> PuzzleRow:
    """A mistake's id follows from it, so that finding it again adds nothing."""
    position = mined.puzzle.position.partition(" ld ")[0]
    name = digest(f"{owner_id} {position}")[: len(new_id())] if owner_id else new_id()
    content = _MINED.dump_json(mined).decode()
    return PuzzleRow(name, owner_id, mined.word_list, mined.puzzle.common, day, content, NEW)

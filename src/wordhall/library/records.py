"""Reviewing a crossword game that was played elsewhere."""

from dataclasses import dataclass
from itertools import chain

from wordhall.bots.crossword.review import ReviewedPlayer, ReviewedTurn, review_crossword
from wordhall.games.context import Shelf
from wordhall.games.crossword.gcg.reading import read_gcg
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.games.crossword.view import CrosswordView
from wordhall.games.interface import Onlooker, Record
from wordhall.library.sources import ValueSource, WordSource, shelf_of
from wordhall.words.files.streams import FilePath, open_file


@dataclass(frozen=True)
class RecordReview:
    """`names`, `scores` and `players` go by seat. `game` has the board and the score sheet."""

    names: tuple[str, ...]
    scores: tuple[int, ...]
    turns: tuple[ReviewedTurn, ...]
    players: tuple[ReviewedPlayer, ...]
    accuracy_definition: str
    game: CrosswordView


def review_record(
    file: FilePath,
    *,
    words: WordSource = None,
    values: ValueSource = None,
    tiles: str | None = None,
    encoding: str | None = None,
) -> RecordReview:
    """Each turn of a GCG file beside the best moves. `encoding` is the record's."""
    shelf = shelf_of(words, values, tiles)
    return review_of(read_record(file, shelf, encoding), shelf)


def read_record(
    file: FilePath, shelf: Shelf, encoding: str | None, words: str | None = None
) -> Record:
    with open_file(file) as stream:
        return read_gcg(stream, shelf, words, encoding)


def review_of(record: Record, shelf: Shelf) -> RecordReview:
    rules = CrosswordRules()
    state = rules.fold(rules.initial(record.deal), chain(*record.commits))
    game = rules.view(state, Onlooker.HINDSIGHT)
    review = review_crossword(game, shelf)
    return RecordReview(
        names=record.deal.names,
        scores=tuple(seat.score for seat in game.seats),
        turns=review.turns,
        players=review.players,
        accuracy_definition=review.accuracy_definition,
        game=game,
    )

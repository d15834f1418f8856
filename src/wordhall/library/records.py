"""Reviewing a crossword game that was played elsewhere."""

from dataclasses import dataclass
from itertools import chain

from wordhall.bots.crossword.review import ReviewedPlayer, ReviewedTurn, review_crossword
from wordhall.games.context import WordStore
from wordhall.games.crossword.gcg.reading import read_gcg
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.games.crossword.view import CrosswordView
from wordhall.games.interface import Onlooker, Record
from wordhall.library.sources import ValueSource, WordSource, word_store_of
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
    word_store = word_store_of(words, values, tiles)
    return review_of(read_record(file, word_store, encoding), word_store)


def read_record(
    file: FilePath, word_store: WordStore, encoding: str | None, words: str | None = None
) -> Record:
    with open_file(file) as stream:
        return read_gcg(stream, word_store, words, encoding)


def review_of(record: Record, word_store: WordStore) -> RecordReview:
    rules = CrosswordRules()
    state = rules.fold(rules.initial(record.deal), chain(*record.commits))
    game = rules.view(state, Onlooker.HINDSIGHT)
    review = review_crossword(game, word_store)
    return RecordReview(
        names=record.deal.names,
        scores=tuple(seat.score for seat in game.seats),
        turns=review.turns,
        players=review.players,
        accuracy_definition=review.accuracy_definition,
        game=game,
    )

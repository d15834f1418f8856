"""What a caller is shown of a season."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from heapq import nlargest
from statistics import fmean

from wordhall.bots.crossword.figures import Mistake, MistakeKind
from wordhall.refusals import NotFound
from wordhall.site.common import Player, Tx
from wordhall.site.play.logs import latest_all
from wordhall.site.play.position import Position
from wordhall.site.puzzles.actions import mistake_id
from wordhall.site.puzzles.queries import tried_mistakes
from wordhall.site.seasons.access import may_see_figures
from wordhall.site.seasons.queries import Played
from wordhall.site.seasons.reviewing import Backlog
from wordhall.site.seasons.years import played_in, year_of, years_played

_PLAYS_SHOWN, _WORDS_SHOWN = 5, 12


@dataclass(frozen=True)
class BestPlay:
    """Only its own player is given the `game`, which may be with someone outside the club."""

    game: str | None
    word: str
    points: int
    language: str


@dataclass(frozen=True)
class KindOfMistake:
    """`puzzles` counts those of these turns that have one clear answer, and are yet to be tried."""

    kind: MistakeKind
    count: int
    puzzles: int


@dataclass(frozen=True)
class MissedWord:
    game: str
    word: str
    language: str


@dataclass(frozen=True)
class Lessons:
    """`mistakes` has the commonest first, and `words` the first few of the `missed`."""

    mistakes: list[KindOfMistake]
    missed: int
    words: list[MissedWord]


@dataclass(frozen=True)
class Season:
    """`years` are those with games. `waiting` of this one's `games` are still to be reviewed.

    `bingos`, `accuracy` and `lessons` are of the rest. `lessons` is null for all but the player.
    """

    year: int
    years: list[int]
    games: int
    waiting: int
    mean_score: float | None
    best_score: int | None
    bingos: int
    bingos_a_game: float | None
    accuracy: float | None
    best_plays: list[BestPlay]
    lessons: Lessons | None


def show_season(tx: Tx, caller: Player, player_id: str, year: int | None = None) -> Season:
    """With no `year`, the latest in which they played. Looking sets the reviews going."""
    if not may_see_figures(tx, caller, player_id):
        raise NotFound("There is no such player.")
    years = years_played(tx, player_id)
    year = year or max(years, default=year_of(tx.now))
    played = played_in(tx, player_id, year)
    waiting = [each for each in played if each.figures is None]
    tx.site.shared(Backlog).want((player_id, year), waiting)
    figures = [each.figures for each in played if each.figures]
    bingos = [each.bingos for each in figures if each.bingos is not None]
    return Season(
        year=year,
        years=years,
        games=len(played),
        waiting=len(waiting),
        mean_score=_mean([each.score for each in played]),
        best_score=max((round(each.score) for each in played), default=None),
        bingos=sum(bingos),
        bingos_a_game=_mean(bingos),
        accuracy=_mean([turn for each in figures for turn in each.accuracies]),
        best_plays=_best_plays(tx, played, is_own=caller.id == player_id),
        lessons=_lessons(tx, caller, played) if caller.id == player_id else None,
    )


def mistakes_in(played: Iterable[Played]) -> list[tuple[Played, Mistake]]:
    return [(each, it) for each in played if each.figures for it in each.figures.mistakes]


def missed_words(played: Iterable[Played]) -> dict[str, Played]:
    """Each with a game in which it was missed. Bingos come first, and then the latest."""
    found: dict[str, Played] = {}
    for each, mistake in sorted(mistakes_in(played), key=lambda it: it[1].kind != "bingo"):
        if mistake.word:
            found.setdefault(mistake.word, each)
    return found


def _lessons(tx: Tx, player: Player, played: Sequence[Played]) -> Lessons:
    mistakes, tried = [it for _, it in mistakes_in(played)], tried_mistakes(tx, player.id)
    puzzles = {mistake_id(player.id, it.puzzle): it.kind for it in mistakes if it.puzzle}
    untried = Counter(kind for puzzle, kind in puzzles.items() if puzzle not in tried)
    commonest = Counter(it.kind for it in mistakes).most_common()
    missed = missed_words(played)
    shown = list(missed.items())[:_WORDS_SHOWN]
    languages = _languages(tx, [each for _, each in shown])
    return Lessons(
        [KindOfMistake(kind, count, untried[kind]) for kind, count in commonest],
        len(missed),
        [MissedWord(each.game, word, languages[each.game]) for word, each in shown],
    )


def _best_plays(tx: Tx, played: Sequence[Played], is_own: bool) -> list[BestPlay]:
    """Of each game's best."""
    best = nlargest(_PLAYS_SHOWN, played, key=lambda each: each.best_points or 0)
    languages = _languages(tx, best)
    return [
        BestPlay(
            each.game if is_own else None,
            each.best_word,
            each.best_points or 0,
            languages[each.game],
        )
        for each in best
        if each.best_word
    ]


def _languages(tx: Tx, played: Sequence[Played]) -> dict[str, str]:
    ids = [each.game for each in played]
    found = zip(ids, latest_all(tx, ids), strict=True)
    return {key: it.deal.tiles.language if isinstance(it, Position) else "und" for key, it in found}


def _mean(values: Sequence[float]) -> float | None:
    return round(fmean(values), 1) if values else None

"""The crossword game's options and deal."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from wordhall.errors import BadInput
from wordhall.games.context import Context
from wordhall.games.crossword.handicaps import NO_HANDICAP, Handicap, check_handicap
from wordhall.games.crossword.racks import less
from wordhall.games.interface import BadOptions, Seat, check_range
from wordhall.messages import Message
from wordhall.search.crossword.bag_kernel import draw_tiles
from wordhall.search.crossword.engine import full_bag
from wordhall.search.crossword.grid import BLANKS, RACK_SIZE
from wordhall.words.tiles import TileSet

PLAYERS, MINUTES, DAYS, INCREMENTS = range(2, 5), range(1, 181), range(1, 31), range(121)
_MOST_TILES = 10_000

ChallengeRule = Literal["void", "single", "double", "five", "ten"]
CHALLENGE_BONUSES: dict[ChallengeRule, int] = {"five": 5, "ten": 10}
Codes = tuple[int, ...]
"""Tiles as they are stored, in the codes that `search.crossword.grid` describes."""


@dataclass(frozen=True)
class CrosswordOptions:
    """`minutes` is each player's time for the game, and `days` is the time for each move.

    Each turn adds `increment` seconds to its player's minutes. `handicaps` go by seat.
    """

    players: int = 2
    words: str | None = None
    challenge: ChallengeRule = "void"
    minutes: int | None = None
    days: int | None = None
    hints: bool = False
    increment: int = 0
    handicaps: tuple[Handicap, ...] = ()


@dataclass(frozen=True)
class CrosswordDeal:
    """`racks` are the opening racks, and `seed` settles every later draw.

    A game played elsewhere is `imported`. Its racks hold only the tiles that are known, and its
    `lexicon` is a list that it names and that was not to be had. One that was entered from a
    score sheet has a `revision`, from 1, which each mending raises.
    """

    tiles: TileSet
    word_list: str
    racks: tuple[Codes, ...]
    seed: int = 0
    list_title: str | None = None
    challenge: ChallengeRule = "void"
    minutes: int | None = None
    days: int | None = None
    hints: bool = False
    imported: bool = False
    title: str | None = None
    names: tuple[str, ...] = ()
    lexicon: str | None = None
    increment: int = 0
    handicaps: tuple[Handicap, ...] = ()
    revision: int = 0

    def handicap(self, seat: Seat) -> Handicap:
        return self.handicaps[seat] if self.handicaps else NO_HANDICAP

    def has_hints(self, seat: Seat) -> bool:
        return self.hints or self.handicap(seat).hints


def deal_racks(options: CrosswordOptions, context: Context) -> CrosswordDeal:
    _check_options(options)
    _check_handicaps(options)
    settings = context.word_store.game_settings(options.words)
    check_tiles(settings.tiles, options.players)
    seed, bag, racks = context.chance.getrandbits(62), full_bag(settings.tiles), []
    for seat in range(options.players):
        rack = draw_tiles(bag, RACK_SIZE, seed, seat)
        bag = less(bag, rack)
        racks.append(tuple(sorted(rack)))
    return CrosswordDeal(
        tiles=settings.tiles,
        word_list=settings.word_list,
        racks=tuple(racks),
        seed=seed,
        list_title=settings.title,
        challenge=options.challenge,
        minutes=options.minutes,
        days=options.days,
        hints=options.hints,
        increment=options.increment,
        handicaps=tuple(options.handicaps),
    )


def same_racks(deal: CrosswordDeal, context: Context) -> CrosswordDeal:
    """With today's values and words, unless it came from another list or other tiles."""
    settings = context.word_store.game_settings()
    if deal.list_title is not None or settings.tiles.letters != deal.tiles.letters:
        return deal
    # The bag stays as it was, so that the draws do.
    tiles = replace(settings.tiles, counts=deal.tiles.counts)
    return replace(deal, tiles=tiles, word_list=settings.word_list)


def _check_options(options: CrosswordOptions) -> None:
    check_range(Message("Choose {low} to {high} players, not {given}."), options.players, PLAYERS)
    check_range(
        Message("Choose {low} to {high} minutes for each player, not {given}."),
        options.minutes,
        MINUTES,
    )
    check_range(
        Message("Choose {low} to {high} days for each move, not {given}."), options.days, DAYS
    )
    if options.minutes is not None and options.days is not None:
        raise BadOptions("Choose minutes for each player or days for each move, not both.")
    check_range(
        Message("Choose an increment of {low} to {high} seconds, not {given}."),
        options.increment,
        INCREMENTS,
    )
    if options.increment and options.minutes is None:
        raise BadOptions("An increment needs a clock with minutes for each player.")
    if options.challenge not in (rules := get_args(ChallengeRule)):
        raise BadOptions(
            "There is no challenge rule {given:quoted}; try {rules}.",
            given=options.challenge,
            rules=rules,
        )


def _check_handicaps(options: CrosswordOptions) -> None:
    handicaps = options.handicaps
    if len(handicaps) not in (0, options.players) or {*map(type, handicaps)} - {Handicap}:
        raise BadOptions(
            "Give a handicap for each of the {players} seats, or none.", players=options.players
        )
    for handicap in handicaps:
        check_handicap(handicap)
        if handicap.minutes and options.minutes is None:
            raise BadOptions("More minutes need a clock with minutes for each player.")
        if handicap.days and options.days is None:
            raise BadOptions("More days need a clock with days for each move.")


def check_tiles(tiles: TileSet, players: int) -> None:
    count, fewest = sum(tiles.counts) + BLANKS, RACK_SIZE * (players + 1)
    if not fewest <= count <= _MOST_TILES:
        raise BadInput(
            "A game for {players} needs {fewest} to {most:,} tiles, "
            "and this tile set has {count:,} with the blanks.",
            code="bad_tile_count",
            players=players,
            fewest=fewest,
            most=_MOST_TILES,
            count=count,
        )

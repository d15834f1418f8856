"""What the conformance suite must know of each game beyond its interface."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from tests.support import table
from wordhall.games.connect.model import ConnectOptions
from wordhall.games.connect.rules import ConnectRules
from wordhall.games.crossword.board import as_on_rack
from wordhall.games.crossword.dealing import CrosswordOptions
from wordhall.games.crossword.handicaps import Handicap
from wordhall.games.crossword.sheet import KeptLine
from wordhall.games.draw import DrawOptions, DrawRules
from wordhall.games.duplicate.dealing import DuplicateOptions
from wordhall.games.duplicate.plays import Laid
from wordhall.games.hand.model import HandOptions
from wordhall.games.hand.rules import HandRules
from wordhall.games.letters.model import PlayWord
from wordhall.games.memory.dealing import MemoryOptions
from wordhall.games.race.dealing import RaceOptions
from wordhall.games.race.rules import PAUSE_SECONDS
from wordhall.games.race.stream import Turn
from wordhall.games.round.dealing import RoundOptions
from wordhall.search.crossword.engine import full_bag
from wordhall.words.word_list import WordList


@dataclass(frozen=True)
class Kit:
    options: list
    pieces: Callable
    """A count of every tile or card in a state, wherever it lies."""
    with_other_secrets: Callable | None
    """A state that differs from the given one only in what the viewer may not know.

    None for a game with no secrets, which must look the same to everyone.
    """
    seeds: int = 4
    seconds_a_move: float = 0
    """For a game that only its clock ends."""
    takes_turns: bool = False
    """No seat moves twice running, for a game in which the second move could undo the first."""


def hand_pieces(state):
    played = b"".join(state.deal.tiles.spell(play.word) for play in state.plays)
    return Counter(state.held + played)


def draw_pieces(state):
    view = DrawRules().view(state, 0)
    return Counter(view.letters + "".join(play.word for play in view.words))


def connect_pieces(state):
    return Counter(node.type for node in ConnectRules().view(state, 0).nodes)


def with_other_cards_face_down(state, viewer):
    """The hidden cards change places, and the deal's chance changes too."""
    glimpsed = (state.mismatch.first, state.mismatch.second) if state.mismatch else ()
    shown = {*state.up, *glimpsed, *(() if state.flips else state.deal.preview)}
    hidden = [card for card in state.order if card not in shown]
    order = tuple(card if card in shown else hidden.pop() for card in state.order)
    return replace(state, order=order, deal=replace(state.deal, seed=0, order=order))


def on_another_word_list(rules, options, deal, plays=()):
    """The same letters and plays, on a list in which the whole hand is a word.

    Until the end, nothing that depends on the list (the optimum, say) may show.
    """
    spellings = [bytes(deal.hand), *(deal.tiles.spell(play.word) for play in plays)]
    words = WordList.build(deal.tiles, dict.fromkeys(spellings, 1))
    other = table(rules, options(letters=deal.letters), words=words)
    for play in plays:
        other.play(PlayWord(play.word))
    return replace(other.state, deal=replace(other.deal, chosen_size=deal.chosen_size))


def round_pieces(state):
    """Each question is past, open or still to come, once, before any comes again."""
    dealt = len(state.deal.asked)
    met = [past.asked for past in state.past] + [state.asked] * (state.asked is not None)
    return Counter([*met[:dealt], *range(len(met), dealt)])


def crossword_pieces(state):
    racks = b"".join(player.rack for player in state.players)
    return Counter(as_on_rack(state.squares) + racks + state.bag)


def with_other_racks(state, viewer):
    """Other racks trade tiles with the bag; the seed, others' lines and all verdicts change."""
    others = [seat for seat in range(len(state.players)) if seat != viewer]
    hidden = b"".join(state.players[seat].rack for seat in others) + state.bag
    for seat in others:
        kept = len(hidden) - len(state.players[seat].rack)
        state = state.with_player(seat, replace(state.players[seat], rack=hidden[kept:][::-1]))
        hidden = hidden[:kept]
    sheet = tuple(
        replace(entry, phonies=("OTHER",))
        if entry.public.seat == viewer
        else KeptLine(entry.public, "OTHER", "OTHER", phonies=("OTHER",))
        for entry in state.sheet
    )
    return replace(state, bag=hidden, sheet=sheet, deal=replace(state.deal, seed=0, racks=()))


def with_other_answers(state, viewer):
    """The open question's right choice moves, and everyone's answer and its points change."""
    if state.asked is None:
        return state
    asked = list(state.deal.asked)
    asked[state.asked] = replace(asked[state.asked], right=-1)
    answers = tuple(it and replace(it, choice=-1, text="other", points=-1) for it in state.answers)
    return replace(state, answers=answers, deal=replace(state.deal, asked=tuple(asked)))


def race_pieces(state):
    """A right answer counts once for its player, and once for their team."""
    spare = sum(it.right for it in state.runners) - sum(it.right for it in state.teams)
    return len(state.deal.asked), spare


def with_other_streams(state, viewer):
    """The right choices move, and all the others are on other questions."""
    asked = tuple(replace(each, right=-1) for each in state.deal.asked)
    runners = (
        it if seat == viewer else replace(it, turn=Turn(0), answers=(), right=-1)
        for seat, it in enumerate(state.runners)
    )
    return replace(state, runners=tuple(runners), deal=replace(state.deal, asked=asked))


def duplicate_pieces(state):
    """The board's tiles, the rack's and the rest. One too many would make the count grow."""
    turn = len(state.past)
    rack = bytes(state.turn.rack) if state.has_more_turns else b""
    in_sight = Counter(as_on_rack(state.deal.boards[turn].squares) + rack)
    return in_sight | Counter(full_bag(state.deal.tiles))


def with_other_plays(state, viewer):
    """The open turn's best, all later turns and the others' plays change."""
    closed, other = len(state.past), Laid("A1", "OTHER", -1, (), (), (), 1)
    turns = [replace(it, best=other, others=()) for it in state.deal.turns[closed:]]
    turns[state.is_open :] = [replace(it, rack=()) for it in turns[state.is_open :]]
    submitted = tuple(
        it and replace(it, earned=-1, play=it.play if it.seat == viewer else other)
        for it in state.submitted
    )
    deal = replace(state.deal, turns=(*state.deal.turns[:closed], *turns))
    return replace(state, deal=deal, submitted=submitted)


KITS = {
    "duplicate": Kit(
        [
            DuplicateOptions(alone=True, seconds=None),
            DuplicateOptions(turns=3, alone=True, common=True),
            DuplicateOptions(turns=6),
        ],
        duplicate_pieces,
        with_other_plays,
        seeds=1,
    ),
    "race": Kit(
        [RaceOptions(minutes=2, direction="dictation"), RaceOptions(minutes=4, teams=3)],
        race_pieces,
        with_other_streams,
        seeds=2,
        seconds_a_move=PAUSE_SECONDS,
        takes_turns=True,
    ),
    "round": Kit(
        [
            RoundOptions(questions=40),
            RoundOptions(alone=True),
            RoundOptions(typed=True, encores=True),
        ],
        round_pieces,
        with_other_answers,
        seeds=2,
    ),
    "hand": Kit(
        [HandOptions(), HandOptions(size=2), HandOptions(size=20)],
        hand_pieces,
        lambda state, _: on_another_word_list(HandRules(), HandOptions, state.deal, state.plays),
    ),
    "draw": Kit(
        [DrawOptions()],
        draw_pieces,
        lambda state, _: on_another_word_list(DrawRules(), DrawOptions, state.deal),
    ),
    "connect": Kit(
        [ConnectOptions(), ConnectOptions(size=20, variant="circle")], connect_pieces, None
    ),
    "memory": Kit(
        [MemoryOptions(), MemoryOptions(pairs=3, effects=8)],
        lambda state: Counter(state.order),
        with_other_cards_face_down,
    ),
    "crossword": Kit(
        [
            CrosswordOptions(players, challenge=challenge, **more)
            for players, more in ((2, {}), (3, {"days": 1}), (4, {"minutes": 5, "hints": True}))
            for challenge in ("void", "single", "double", "five")
        ]
        + [
            CrosswordOptions(
                challenge="ten",
                minutes=5,
                increment=5,
                handicaps=(Handicap(points=50, minutes=5, hints=True), Handicap(common=True)),
            )
        ],
        crossword_pieces,
        with_other_racks,
        seeds=1,
    ),
}

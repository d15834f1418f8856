"""`wordhall play crossword`."""

import sys
import time
from random import Random

from wordhall.bots.bot import take_turn
from wordhall.bots.crossword.review import review_crossword
from wordhall.bots.registry import BOTS, bot_named
from wordhall.cli.crossword_text import (
    accuracy_text,
    handicap_lines,
    happening,
    move_text,
    verdict_text,
)
from wordhall.cli.output import write_out
from wordhall.cli.play.crossword_input import HELP, typed_move
from wordhall.cli.play.crossword_screen import board_text, rack_lines, unseen_text
from wordhall.cli.running import tell
from wordhall.cli.sources import chosen_word_store
from wordhall.cli.terminal import ask
from wordhall.errors import BadInput, IllegalMove, printable, quote
from wordhall.folders import expand_home
from wordhall.games.context import WordStore
from wordhall.games.crossword.dealing import ChallengeRule, CrosswordOptions
from wordhall.games.crossword.gcg.writing import write_gcg
from wordhall.games.crossword.handicaps import Handicap, read_handicap
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.games.crossword.turns import Hint
from wordhall.games.interface import Onlooker, Seat, Viewer
from wordhall.games.local_game import LocalGame

_PEOPLE = ("you", "human", "friend")
_CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"
_LEAVING = ("quit", "exit")
_LESSONS = 3


def run(
    seats: list[str] | None,
    against: list[str],
    challenge: ChallengeRule,
    minutes: int | None,
    increment: int,
    handicaps: list[str],
    seed: int | None,
    save: str | None,
    **words: str | None,
) -> None:
    seats = [seat.lower() for seat in seats or ["you", *against]]
    _check(seats, save)
    hints = sum(seat in _PEOPLE for seat in seats) == 1
    options = CrosswordOptions(
        len(seats),
        challenge=challenge,
        minutes=minutes,
        hints=hints,
        increment=increment,
        handicaps=_by_seat(handicaps, len(seats)),
    )
    game = _Game(seats, options, chosen_word_store(**words), seed)
    try:
        game.play()
    finally:
        # Ctrl-C too keeps the game so far.
        if save is not None and game.local.state.sheet:
            write_out([write_gcg(game.local.view(Onlooker.HINDSIGHT), game.names)], save)


def _check(seats: list[str], save: str | None) -> None:
    choices = (*_PEOPLE, *BOTS[CrosswordRules.kind])
    for seat in seats:
        if seat not in choices:
            raise BadInput(f"A seat is one of {', '.join(choices)}, not {quote(seat)}.")
    # Found out now, since a game's record cannot be had again.
    if save is not None and ((path := expand_home(save)).is_dir() or not path.parent.is_dir()):
        raise BadInput(f"{printable(save)} cannot be written: give a file in a folder that exists.")


def _by_seat(handicaps: list[str], count: int) -> tuple[Handicap, ...]:
    terms = {str(number): "" for number in range(1, count + 1)}
    for given in handicaps:
        number, colon, more = given.partition(":")
        if not (colon and number in terms):
            raise BadInput(
                f"A handicap starts with a seat from 1 to {count}, as in 1:points=50, "
                f"not {quote(given)}."
            )
        terms[number] += f" {more}"
    return tuple(map(read_handicap, terms.values()))


class _Game:
    def __init__(
        self, seats: list[str], options: CrosswordOptions, word_store: WordStore, seed: int | None
    ) -> None:
        self._word_store, self._chance = word_store, Random(seed)
        self.local = LocalGame(CrosswordRules(), options, word_store, self._chance, time.time)
        self._people = [seat for seat, name in enumerate(seats) if name in _PEOPLE]
        self._bots = {
            seat: bot_named(CrosswordRules.kind, name, timed=seed is None)
            for seat, name in enumerate(seats)
            if seat not in self._people
        }
        self.names = [self._name(seats, seat) for seat in range(len(seats))]
        self._lines_told = 0

    def play(self) -> None:
        if self._people:
            print('Type a play as 8H WORD (across) or H8 WORD (down). "help" lists the rest.')
        for line in handicap_lines(self.names, self.local.view(Onlooker.SPECTATOR)):
            print(line)
        while not self.local.over:
            seat = self.local.state.mover
            if seat in self._bots:
                take_turn(self.local, seat, self._bots[seat], self._chance)
            elif not (self._hand_over(seat) and self._take_turn(seat)):
                return
            self._tell_news()
        self._sum_up()

    def _name(self, seats: list[str], seat: Seat) -> str:
        if seat in self._people:
            return "You" if len(self._people) == 1 else f"Player {seat + 1}"
        return seats[seat] if seats.count(seats[seat]) == 1 else f"{seats[seat]} {seat + 1}"

    def _hand_over(self, seat: Seat) -> bool:
        """Wipes the last person's rack off a shared screen. False at the end of input."""
        if len(self._people) == 1 or not (sys.stdin.isatty() and sys.stdout.isatty()):
            return True
        print(_CLEAR_SCREEN_AND_SCROLLBACK, end="")
        self._lines_told = max(0, self._lines_told - 2 * len(self.names))
        self._tell_news()
        return (
            ask(f"{self.names[seat]}, press Enter when only you can see the screen. ") is not None
        )

    def _take_turn(self, seat: Seat) -> bool:
        """False if the person leaves."""
        view = self.local.view(seat)
        self._show(seat)
        if view.must_answer:
            print('That play goes out. Type "accept" or "challenge".')
        prompt = "Your move: " if len(self._people) == 1 else f"{self.names[seat]}: "
        while (typed := ask(prompt, view.deadline)) is not None and typed.lower() not in _LEAVING:
            before = self.local.state
            self.local.keep_time()
            if self.local.state is not before:
                print()
                return True
            try:
                if typed and self._obey(typed, seat):
                    return True
            except (BadInput, IllegalMove) as refusal:
                tell(str(refusal))
        return False

    def _obey(self, typed: str, seat: Seat) -> bool:
        """Whether the game has moved on."""
        match typed.lower():
            case "help" | "?":
                print(HELP)
            case "tiles":
                print(unseen_text(self.local.view(seat)))
            case "board":
                self._show(seat)
            case "hint":
                self._hint(seat)
            case _:
                state = self.local.state
                self.local.play(typed_move(typed, state.board, state.players[seat].rack), seat)
                return True
        return False

    def _hint(self, seat: Seat) -> None:
        if not self.local.deal.has_hints(seat):
            raise IllegalMove("Hints are only for one person against bots.")
        if self.local.view(seat).hint is None:
            self.local.play(Hint(), seat)
            self._lines_told += 1
        if hint := self.local.view(seat).hint:
            print(f"Hint: {move_text(hint)}")

    def _show(self, viewer: Viewer) -> None:
        view = self.local.view(viewer)
        print(board_text(self.local.state.board, view, self.names))
        if view.rack:
            print(rack_lines(view))

    def _tell_news(self) -> None:
        sheet = self.local.view(Onlooker.SPECTATOR).sheet
        for line in sheet[self._lines_told :]:
            print(f"{self.names[line.seat]}: {happening(line)}", flush=True)
        self._lines_told = len(sheet)

    def _sum_up(self) -> None:
        self._show(Onlooker.HINDSIGHT)
        view = self.local.view(Onlooker.HINDSIGHT)
        first = [self.names[n] for n, seat in enumerate(view.seats) if seat.rank == 1]
        print(f"{' and '.join(first)} {'tied' if first[1:] else 'won'}.\n", flush=True)
        review = review_crossword(view, self._word_store)
        for seat in self._people or self._bots:
            print(accuracy_text(self.names[seat], review.players[seat]))
            own = [turn for turn in review.turns if turn.seat == seat]
            slips = [turn for turn in own if turn.verdict not in ("best", "unjudged")]
            for turn in sorted(slips, key=lambda turn: turn.accuracy or 0)[:_LESSONS]:
                print(f"  Turn {turn.number}, {move_text(turn.played)}: {verdict_text(turn)}")

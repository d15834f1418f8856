"""A bot that is another program: it reads a line of JSON for each turn, and writes a move."""

import os
import selectors
import shlex
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import IO, Any, cast

from wordhall.bots.bot import briefing, forced_move
from wordhall.errors import BadInput, printable, quote
from wordhall.folders import expand_home
from wordhall.games.context import WordStore
from wordhall.games.crossword.notation import read_move
from wordhall.games.crossword.rules import CrosswordRules
from wordhall.games.interface import AnyGame
from wordhall.library.matches.json_lines import question_line
from wordhall.library.matches.referee import Forfeit, how_it_ended, too_slow

PREFIX = "exec:"
_SUPERVISOR = Path(__file__).with_name("supervisor.py")
_LONGEST_ANSWER = 200
_PARTING_SECONDS = 0.5


class Program:
    """It is started when first needed, and again after it fails."""

    def __init__(self, name: str, game: AnyGame, word_store: WordStore, seconds: float) -> None:
        self.name, self._command = printable(name), _command_of(name)
        if game.kind != CrosswordRules.kind:
            raise BadInput(f"A program can play crossword games, not {game.kind}.")
        self._game, self._word_store, self._seconds = game, word_store, seconds
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        """What it did after its last move of one game does not cost it the next."""
        if self._process and self._waiting_output() is not None:
            self._end()
        if not self._process:
            self._launch()

    def move(self, view: Any, chance: Random) -> Any:
        if forced := forced_move(self._game, view, self._word_store):
            return forced
        position = briefing(self._game, view, self._word_store, self._seconds)
        question = question_line(position, chance.getrandbits(31)).encode()
        if not self._process:
            self._launch()
        try:
            return self._read(self._ask(question))
        except BaseException:
            self._end()
            raise

    def forget(self) -> None:
        self._end()

    def stop(self) -> None:
        """The end of its input tells it to leave, and it has a moment to do so."""
        self._end(_PARTING_SECONDS)

    def _launch(self) -> None:
        ours, theirs = os.pipe()
        line = [sys.executable, "-P", str(_SUPERVISOR), str(os.getpid()), str(theirs)]
        with os.fdopen(ours) as refusals:
            with os.fdopen(theirs, "w"):
                self._process = subprocess.Popen(
                    [*line, *self._command],
                    bufsize=0,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    pass_fds=[theirs],
                    start_new_session=True,
                )
            self._input = cast(IO[bytes], self._process.stdin)
            self._output = cast(IO[bytes], self._process.stdout)
            os.set_blocking(self._input.fileno(), False)
            os.set_blocking(self._output.fileno(), False)
            refusal = refusals.read()
        if refusal:
            self._end()
            raise BadInput(f"The program {quote(self._command[0])} cannot be started: {refusal}.")

    def _ask(self, question: bytes) -> bytes:
        """No more is read than an answer can be, and nothing waits past the time for a move."""
        if early := self._waiting_output():
            raise self._babbled("wrote {} unasked", early)
        answer, until = b"", time.monotonic() + self._seconds
        with selectors.DefaultSelector() as pipes:
            pipes.register(self._input, selectors.EVENT_WRITE)
            pipes.register(self._output, selectors.EVENT_READ)
            while b"\n" not in answer and len(answer) <= _LONGEST_ANSWER:
                if (left := until - time.monotonic()) <= 0:
                    raise too_slow(self.name, self._seconds)
                pipes.select(left)
                if question and not (question := self._send(question)):
                    pipes.unregister(self._input)
                if (more := self._waiting_output()) == b"":
                    raise Forfeit(f"{self.name} {how_it_ended(self._end(_PARTING_SECONDS))}.")
                answer += more or b""
        return answer

    def _send(self, question: bytes) -> bytes:
        """What is still to be sent."""
        try:
            return question[self._input.write(question) or 0 :]
        except BrokenPipeError:
            return b""

    def _waiting_output(self) -> bytes | None:
        """None if there is none, and empty once there can be no more."""
        return self._output.read(_LONGEST_ANSWER + 1)

    def _read(self, answer: bytes) -> Any:
        line, _, more = answer.partition(b"\n")
        if more:
            raise self._babbled("answered with more than one line: {}", answer)
        with suppress(BadInput, UnicodeError):
            if len(line) <= _LONGEST_ANSWER:
                return read_move(line.decode("utf-8-sig"))
        raise self._babbled('answered {}, which is not a move such as "8D QUIz"', line)

    def _babbled(self, fault: str, text: bytes) -> Forfeit:
        return Forfeit(f"{self.name} {fault.format(quote(text.decode(errors='replace')))}.")

    def _end(self, patience: float = 0) -> int:
        """Its exit status, once all its processes are gone."""
        process, self._process = self._process, None
        if process is None:
            return 0
        with process:
            self._input.close()
            try:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(patience)
            finally:
                process.terminate()
                process.wait()
        status = process.returncode
        return 128 - status if status - 128 in signal.valid_signals() else status


def _command_of(name: str) -> list[str]:
    """Split as a shell would, but no shell runs it."""
    if os.name != "posix":
        raise BadInput(f"A bot given as {PREFIX}COMMAND needs Linux or macOS.")
    try:
        program, *arguments = shlex.split(name.removeprefix(PREFIX)) or [""]
    except ValueError as error:
        raise BadInput(f"The command of {quote(name)} cannot be read: {error}.") from None
    if not program:
        raise BadInput(f'Give a command after {PREFIX}, as in "{PREFIX}node bot.js".')
    return [str(expand_home(program)) if program.startswith("~") else program, *arguments]

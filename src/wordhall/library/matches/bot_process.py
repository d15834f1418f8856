"""Someone's bot in a process of its own, which can be ended whatever the bot is doing."""

import io
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection, Pipe
from random import Random
from typing import Any, NamedTuple, NoReturn

from wordhall.bots.bot import Bot, briefing, choice_of, forced_move, move_for
from wordhall.errors import BadInput, WordhallError, quote
from wordhall.games.context import WordStore
from wordhall.games.interface import AnyGame
from wordhall.library.matches.referee import Forfeit, how_it_ended, refereed, too_slow
from wordhall.words.word_list import WordList

_GRACE_SECONDS = 5
# Or one process could inherit another's end of a pipe, and hide that one's death.
_forking = threading.Lock()


class UnmadeBot(NamedTuple):
    """`make` runs in the bot's process, since a library's threads do not outlive a fork."""

    name: str
    make: Callable[[], Bot]


class BotProcess:
    """The process is forked when first needed, and again after it dies or is killed.

    Where there is no fork, the bot runs in the caller's process.
    """

    def __init__(
        self, bot: UnmadeBot, game: AnyGame, word_store: WordStore, seconds: float
    ) -> None:
        self.name, self._make, self._seconds = bot.name, bot.make, seconds
        self._game, self._word_store = game, word_store
        self._child: tuple[int, Connection] | None = None
        self._bot = None if hasattr(os, "fork") else bot.make()

    def start(self) -> None:
        """Raises `BadInput` if the bot cannot be made."""
        if self._child or self._bot:
            return
        with _forking, _uninterrupted():
            ours, theirs = Pipe()
            _flush()
            if not (pid := os.fork()):
                ours.close()
                self._serve(theirs)
            theirs.close()
            self._child = pid, ours
        try:
            refusal = ours.recv()
        except EOFError:
            refusal = BadInput(f"The bot {quote(self.name)} cannot be made: it {self.stop()}.")
        if refusal:
            self.stop()
            raise refusal

    def move(self, view: Any, chance: Random) -> Any:
        """Raises `Forfeit` if the bot fails, dies or runs out of time."""
        self.start()
        if self._child is None:
            with refereed(self.name, self._seconds):
                return move_for(
                    self._bot or self._make(),
                    self._game,
                    view,
                    self._word_store,
                    chance,
                    self._seconds,
                )
        if forced := forced_move(self._game, view, self._word_store):
            return forced
        (_, pipe), question = self._child, io.BytesIO()
        shown = briefing(self._game, view, self._word_store, self._seconds)
        _Pickler(question).dump((shown, chance.getstate()))
        try:
            pipe.send_bytes(question.getvalue())
            if not pipe.poll(self._seconds):
                self.stop()
                raise too_slow(self.name, self._seconds)
            answer = pipe.recv_bytes()
        except (EOFError, ConnectionError):
            raise Forfeit(f"{self.name} {self.stop()}.") from None
        with refereed(self.name, None):
            move, state = pickle.loads(answer)
        if isinstance(move, Forfeit):
            raise move
        chance.setstate(state)
        return move

    def forget(self) -> None:
        """It answers each question once, so it has nothing more to say."""

    def stop(self) -> str:
        """Says how the process ended."""
        if self._child is None:
            return ""
        (pid, pipe), self._child = self._child, None
        os.kill(pid, signal.SIGKILL)
        pipe.close()
        return how_it_ended(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))

    def _serve(self, pipe: Connection) -> NoReturn:
        try:
            signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it with no traceback
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
            try:
                bot = self._make()
            except WordhallError as refusal:
                _flush()
                pipe.send(refusal)
                raise
            answer = pickle.dumps(None)
            while True:
                _flush()
                pipe.send_bytes(answer)
                answer = self._answer(bot, *_Unpickler(pipe.recv_bytes(), self._word_store).load())
        finally:
            # Never back into the code that forked, whose clean-up is the parent's.
            os._exit(1)

    def _answer(self, bot: Bot, briefing: Any, state: Any) -> bytes:
        chance = Random(0)
        chance.setstate(state)
        # This ends a stuck bot whose parent was killed.
        signal.setitimer(signal.ITIMER_REAL, self._seconds + _GRACE_SECONDS)
        try:
            with refereed(self.name, None):
                move = choice_of(bot, self._game, briefing, chance)
                return pickle.dumps((move, chance.getstate()))
        except Forfeit as forfeit:
            return pickle.dumps((forfeit, state))
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)


class _Pickler(pickle.Pickler):
    """A word list goes by its version, as both processes have it."""

    def persistent_id(self, thing: object) -> str | None:
        return thing.version if isinstance(thing, WordList) else None


class _Unpickler(pickle.Unpickler):
    def __init__(self, pickled: bytes, word_store: WordStore) -> None:
        super().__init__(io.BytesIO(pickled))
        self._word_store = word_store

    def persistent_load(self, version: str) -> WordList:
        return self._word_store.word_list(version)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """The hooks that libraries run around a fork would swallow a Ctrl-C."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.flush()

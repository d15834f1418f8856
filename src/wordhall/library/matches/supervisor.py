"""The process between a match and someone's program, which ends all that the program started.

It is run as a script, with its parent's id, a pipe for saying why the program did not start, and
the command. Being a process of its own, it clears up even if its parent is killed outright.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

import psutil

_PR_SET_CHILD_SUBREAPER = 36
_LOOK_SECONDS = 0.02
_NOISE_A_SECOND = 1 << 16


def supervise(parent: int, refusals: int, command: list[str]) -> int:
    """The program's exit status, which is negative for a signal."""
    over = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: over.set())
    if sys.platform == "linux":
        # The program's orphans become our children, even those that leave its session.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    noise, their_noise = os.pipe()
    try:
        program = subprocess.Popen(command, stderr=their_noise, start_new_session=True)
    except OSError as error:
        with suppress(BrokenPipeError):
            os.write(refusals, f"{error.strerror}".encode())
        return 1
    for pipe in (0, 1, their_noise, refusals):
        os.close(pipe)
    relay = threading.Thread(target=_pass_on, args=[noise], daemon=True)
    relay.start()
    while program.poll() is None and os.getppid() == parent and not over.is_set():
        time.sleep(_LOOK_SECONDS)
    with suppress(OSError):
        os.killpg(program.pid, signal.SIGKILL)
    status = program.wait()
    _end_descendants()
    relay.join(1)
    return status


def _end_descendants() -> None:
    while left := psutil.Process().children(recursive=True):
        for process in left:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        with suppress(ChildProcessError):
            os.wait()


def _pass_on(noise: int) -> None:
    """The program's standard error is always read, but a flood must not fill a terminal or disk."""
    began, room = 0.0, 0
    while text := os.read(noise, _NOISE_A_SECOND):
        if time.monotonic() - began > 1:
            began, room = time.monotonic(), _NOISE_A_SECOND
        if room > 0:
            shown = text if len(text) < room else text[:room] + b"\n[some is left out]\n"
            with suppress(OSError):
                os.write(2, shown)
        room -= len(text)


if __name__ == "__main__":
    ended = supervise(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:])
    # As a shell tells of a signal.
    os._exit(ended if ended >= 0 else 128 - ended)

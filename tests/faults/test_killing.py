"""Killing the server under load loses no acknowledged move and leaves none half written."""

import asyncio
import json
import signal
from collections import deque
from contextlib import closing, suppress
from random import Random

from benchmarks.traffic import prepare, read_answer
from tests.server import Server
from wordhall.library.sources import word_store_of
from wordhall.site.play.logs import earlier, latest, whole_log
from wordhall.web.features import open_site

KILLS = {"sqlite": 6, "postgresql": 2}
PLAYERS, MOST_MOVES_IN_A_LIFE = 10, 80


async def play_until_killed(server, scripts, acknowledged, chance):
    """A move that got no answer stays in its script, to be sent again with the same key."""
    doom = len(acknowledged) + chance.randrange(PLAYERS, MOST_MOVES_IN_A_LIFE)
    delay = chance.uniform(0, 0.005)

    async def play(script):
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
            with closing(writer):
                while script:
                    writer.write(script[0])
                    acknowledged.append(json.loads(await read_answer(reader)))
                    script.popleft()
                    if len(acknowledged) == doom:
                        asyncio.get_running_loop().call_later(delay, server.process.kill)

    await asyncio.gather(*map(play, scripts))


def assert_whole(database, acknowledged):
    """A new site remembers nothing, so it replays each game from its first commit."""
    last_answers = {answer["id"]: answer for answer in acknowledged}
    with closing(open_site(database, word_store_of(None, None))) as site:
        for game_id, answer in last_answers.items():
            replayed = site.run(latest, game_id)
            commits = site.run(whole_log, replayed)["commits"]
            assert len(commits) == replayed.row.version == replayed.version
            # The move that was on its way may have landed.
            assert replayed.version - answer["version"] in (0, 1)
            assert site.run(earlier, replayed, answer["version"]).over == answer["over"]


def test_every_acknowledged_move_outlives_many_kills(backend, new_database):
    database, chance, acknowledged = new_database(), Random(10), []
    moves = KILLS[backend] * MOST_MOVES_IN_A_LIFE // PLAYERS + 20
    scripts = [deque(script) for script in prepare(database, PLAYERS, moves)]
    server = Server(database)
    for _ in range(KILLS[backend]):
        server.start()
        try:
            asyncio.run(play_until_killed(server, scripts, acknowledged, chance))
            assert server.process.wait() == -signal.SIGKILL
        finally:
            server.stop(signal.SIGKILL)
        assert_whole(database, acknowledged)

    versions = {}
    for answer in acknowledged:
        versions.setdefault(answer["id"], []).append(answer["version"])
    assert all(seen == list(range(1, len(seen) + 1)) for seen in versions.values())

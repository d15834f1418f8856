"""The memory of one process that holds 5,000 live streams, each of a game of its own."""

import asyncio
import resource
import tempfile
import time
from contextlib import closing
from pathlib import Path

import uvloop

from benchmarks.measure import duration, header, row
from benchmarks.sites import resident, serving
from benchmarks.traffic import post, read_answer
from tests.server import FINISH, Server
from tests.site.support import new_guest
from wordhall.library.sources import word_store_of
from wordhall.site.play.actions.seating import start_game
from wordhall.web.features import open_site

STREAMS, STREAMS_A_PLAYER = 5000, 5


async def hold(server: Server, games: list[tuple[str, str]]) -> None:
    before, streams = resident(server), []
    for game, token in games:
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        head = f"GET /api/v1/games/{game}/live HTTP/1.1\r\nHost: localhost\r\n"
        writer.write(f"{head}Authorization: Bearer {token}\r\n\r\n".encode())
        await reader.readuntil(b"id: 0")
        streams.append((reader, writer))
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    started = time.perf_counter()
    for (game, token), (stream, _) in zip(games, streams, strict=True):
        writer.write(post(f"/api/v1/games/{game}/moves", {"version": 0, "move": FINISH}, token))
        await read_answer(reader)
        await stream.readuntil(b"id: 1")
    each = (time.perf_counter() - started) / len(games)
    header("Streams", "Memory before", "Memory with them", "A move, until its stream shows it")
    row(f"{len(streams):,}", f"{before:.0f} MB", f"{resident(server):.0f} MB", duration(each))
    for _, opened in [*streams, (reader, writer)]:
        opened.close()


def run(word_file: Path | None) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 4 * STREAMS), most))
    with tempfile.TemporaryDirectory() as folder:
        database, games = f"{folder}/site.db", []
        with closing(open_site(database, word_store_of(None, None))) as site:
            for _ in range(STREAMS // STREAMS_A_PLAYER):
                player, token = new_guest(site)
                games += [
                    (site.run(start_game, player, "hand").id, token)
                    for _ in range(STREAMS_A_PLAYER)
                ]
        with serving(database) as server:
            uvloop.run(hold(server, games))

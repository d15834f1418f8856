"""Simulated players: their moves, worked out beforehand, and a light client to send them."""

import asyncio
import json
import statistics
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from random import Random

import uvloop
from pydantic_core import to_jsonable_python

from tests.site.support import new_guest
from wordhall.games.context import Context
from wordhall.games.protocols import Crowd
from wordhall.games.registry import GAMES
from wordhall.library.sources import word_store_of
from wordhall.site.common.ids import new_id
from wordhall.site.common.site import Site
from wordhall.site.play.actions.seating import start_game
from wordhall.site.play.logs import latest
from wordhall.site.vocabulary.source import SiteWordStore
from wordhall.web.features import open_site

OPTIONS = {"memory": {"move_seconds": None}}
SEATS = {"connect": ["you", "you"], "crossword": ["you", "you"]}
KINDS = tuple(kind for kind, game in GAMES.items() if not isinstance(game, Crowd))
MOST_MOVES = 40


def post(path: str, body: object, token: str = "") -> bytes:
    content = json.dumps(body).encode()
    return (
        f"POST {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
        f"Idempotency-Key: {new_id()}\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(content)}\r\n\r\n"
    ).encode() + content


def prepare(
    database: str, players: int, moves: int, kinds: Sequence[str] = KINDS
) -> list[list[bytes]]:
    """For each new player, at least so many moves. They play a game of each kind in turn."""
    with closing(open_site(database, word_store_of(None, None))) as site:
        return [list(_requests(site, number, moves, kinds)) for number in range(players)]


def _requests(site: Site, number: int, moves: int, kinds: Sequence[str]) -> Iterator[bytes]:
    (player, token), context = (
        new_guest(site),
        Context(0, Random(number), SiteWordStore(site.reader)),
    )
    while moves > 0:
        number += 1
        game = GAMES[kind := kinds[number % len(kinds)]]
        game_id = site.run(start_game, player, kind, OPTIONS.get(kind), SEATS.get(kind)).id
        state = site.run(latest, game_id).state
        for version in range(MOST_MOVES):
            if game.is_over(state):
                break
            seat = game.status(state).seats[0]
            move = game.random_move(state, seat, context)
            state = game.fold(state, game.play(state, seat, move, context))
            body = {"version": version, "move": to_jsonable_python(move)}
            yield post(f"/api/v1/games/{game_id}/moves", body, token)
            moves -= 1


@dataclass
class Traffic:
    seconds: float = 0
    latencies: list[float] = field(default_factory=list)

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    def percentile(self, rank: int) -> float:
        return statistics.quantiles(self.latencies, n=100)[rank - 1]


def send(port: int, scripts: Sequence[Sequence[bytes]], pause: float = 0) -> Traffic:
    """Each script has a connection of its own. The run ends when the first one does."""
    traffic = Traffic()

    async def play(script: Sequence[bytes]) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with closing(writer):
            for request in script:
                if traffic.seconds:
                    return
                sent = time.perf_counter()
                writer.write(request)
                await read_answer(reader)
                if not traffic.seconds:
                    traffic.latencies.append(time.perf_counter() - sent)
                if pause:
                    await asyncio.sleep(pause)
        traffic.seconds = traffic.seconds or time.perf_counter() - started

    async def play_all() -> None:
        await asyncio.gather(*map(play, scripts))

    started = time.perf_counter()
    uvloop.run(play_all())
    return traffic


async def read_answer(reader: asyncio.StreamReader) -> bytes:
    head = await reader.readuntil(b"\r\n\r\n")
    length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0])
    body = await reader.readexactly(length)
    if not head.startswith(b"HTTP/1.1 20"):
        raise SystemExit(f"A request was refused: {head[:12].decode()} {body.decode()}")
    return body

"""All that the site holds about a player, as JSON."""

import base64
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from pydantic_core import to_json

from wordhall.hall.accounts.players import Player, Players
from wordhall.hall.learning.transfers import Transfers
from wordhall.hall.play.history import GameFilter, History
from wordhall.hall.play.logs import GameLogs
from wordhall.hall.play.position import snapshot
from wordhall.hall.refusals import DamagedGame, NotFound
from wordhall.hall.vocabulary.decks.decks import Decks
from wordhall.hall.vocabulary.lists import Lists
from wordhall.store.database import Database
from wordhall.store.ownership import OWNED, exported_rows
from wordhall.words.lists.writer import write_word_list


class Exports:
    def __init__(
        self,
        database: Database,
        players: Players,
        history: History,
        logs: GameLogs,
        decks: Decks,
        lists: Lists,
        transfers: Transfers,
    ) -> None:
        self._database, self._history, self._logs, self._lists = database, history, logs, lists
        self._decks = decks
        # For the tables whose stored form would mean little to a reader.
        self._writers: dict[str, Callable[[Player], Iterable[object]]] = {
            "api_tokens": players.api_tokens,
            "games": self._games,
            "decks": self._goals,
            "study": transfers.exported,
            "word_lists": self._word_lists,
        }

    def of(self, player: Player) -> Iterator[bytes]:
        yield b'{"player":' + to_json(player)
        for owned in OWNED:
            write = self._writers.get(owned.exported_as)
            rows = write(player) if write else exported_rows(self._database, owned, player.id)
            yield from _array(owned.exported_as, rows)
        yield from _array("media", self._media(player))
        yield b"}\n"

    def _goals(self, player: Player) -> Iterator[str]:
        """Without their media, which may be too large to hold at once."""
        for name in self._decks.owned_by(player.id):
            yield "".join(self._decks.goal(name, fetch=lambda _: None))

    def _media(self, player: Player) -> Iterator[object]:
        for deck in map(self._decks.get, self._decks.owned_by(player.id)):
            users = {name: item.id for item in deck.items for name in item.media()}
            for name, item_id in users.items():
                content = base64.b64encode(self._decks.media(name) or b"").decode()
                yield {"deck": deck.title, "item_id": item_id, "name": name, "base64": content}

    def _games(self, player: Player) -> Iterator[object]:
        """A log holds the secrets of a game in play, and in a crowd's the others' answers."""
        for summary in self._history.everything(player, GameFilter(player.id)):
            view = log = None
            with suppress(DamagedGame, NotFound):
                position = self._logs.latest(summary.id)
                view = snapshot(position, player).view
                if position.over and not position.is_crowd:
                    log = self._logs.whole_log(position)
            yield {**vars(summary), "view": view, "log": log}

    def _word_lists(self, player: Player) -> Iterator[object]:
        for title, words in self._lists.owned_by(player):
            yield {"title": title, "file": "".join(write_word_list(words))}


def _array(name: str, rows: Iterable[object]) -> Iterator[bytes]:
    yield b",\n%s:[" % to_json(name)
    yield from (b"," * bool(count) + b"\n" + to_json(row) for count, row in enumerate(rows))
    yield b"]"

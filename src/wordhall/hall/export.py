"""All that the site holds about a player, as JSON."""

from collections.abc import Iterator

from pydantic_core import to_json

from wordhall.hall.decks import Decks
from wordhall.hall.history import GameFilter, History
from wordhall.hall.lists import Lists
from wordhall.hall.logs import GameLogs
from wordhall.hall.players import Player, Players
from wordhall.hall.position import snapshot
from wordhall.words.list_export import write_word_list


class Exports:
    def __init__(
        self, players: Players, history: History, logs: GameLogs, decks: Decks, lists: Lists
    ) -> None:
        self._players, self._history, self._logs = players, history, logs
        self._decks, self._lists = decks, lists

    def of(self, player: Player) -> Iterator[bytes]:
        """In pieces. A game in play has its view but not its log, which holds its secrets."""
        tokens = self._players.api_tokens(player)
        yield b'{"player":%s,"api_tokens":%s,"games":[' % (to_json(player), to_json(tokens))
        for count, summary in enumerate(self._history.everything(player, GameFilter(player.id))):
            position = self._logs.latest(summary.id)
            log = self._logs.whole_log(position) if position.over else None
            game = {**vars(summary), "view": snapshot(position, player).view, "log": log}
            yield b"," * bool(count) + b"\n" + to_json(game)
        yield b'\n],"decks":%s,"word_lists":[' % to_json(self._decks.sources_of(player))
        for count, (title, words) in enumerate(self._lists.owned_by(player)):
            text = "".join(write_word_list(words))
            yield b"," * bool(count) + b"\n" + to_json({"title": title, "file": text})
        yield b"\n]}\n"

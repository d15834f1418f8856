"""What a caller is shown of any deck or list."""

from dataclasses import dataclass

from wordhall.messages import MessageData
from wordhall.site.common import Player
from wordhall.site.vocabulary.access import owns
from wordhall.site.vocabulary.queries import Saved
from wordhall.words.decks.built_in import Group


@dataclass(frozen=True)
class Listed:
    """Only a built-in deck is listed with its `group` and its languages."""

    name: str
    title: str
    size: int
    yours: bool = False
    published: bool = True
    built_in: bool = False
    title_message: MessageData | None = None
    group: Group | None = None
    cue_language: str | None = None
    response_language: str | None = None

    @classmethod
    def of(cls, saved: Saved, player: Player | None) -> "Listed":
        return cls(saved.name, saved.title, saved.size, owns(player, saved), saved.published)

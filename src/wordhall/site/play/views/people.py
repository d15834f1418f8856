"""Those whom a player knows."""

from dataclasses import dataclass

from wordhall.games.protocols import Crowd
from wordhall.games.registry import GAMES
from wordhall.site.common import Player, Tx
from wordhall.site.play.access import classmates_of
from wordhall.site.play.queries.people import past_scores, people_as_seen_by


@dataclass(frozen=True)
class Opponent:
    """The counts are of the caller's results."""

    id: str
    name: str
    automatic: bool
    blocked: bool
    won: int = 0
    lost: int = 0
    tied: int = 0


def known_people(tx: Tx, player: Player) -> list[Opponent]:
    """Past opponents. A pupil has only their class, each by their name there and in games."""
    scores = past_scores(
        tx, player.id, [kind for kind, game in GAMES.items() if not isinstance(game, Crowd)]
    )
    in_class = classmates_of(tx, player.id) if player.has_card else {}
    ids = [*scores]
    if player.has_card:
        by_name = sorted(in_class, key=lambda each: in_class[each].casefold())
        ids = [each for each in dict.fromkeys(ids + by_name) if each in in_class]
    people, known = people_as_seen_by(tx, player.id, ids), []
    for row in (people[each] for each in ids if each in people):
        name = in_class.get(row.id, row.name)
        name = name if name == row.name else f"{name} ({row.name})"
        known.append(Opponent(row.id, name, row.automatic, row.blocked, *scores.get(row.id, ())))
    return known

"""The one box for a code: a round's PIN, or a class's code."""

from wordhall.refusals import NotFound
from wordhall.site.classes.codes import read_code
from wordhall.site.classes.queries import members
from wordhall.site.classes.queries.classes import class_with_code, lock_class
from wordhall.site.common import Player, Site, Tx, clean_name
from wordhall.site.play.access import kept_from
from wordhall.site.play.actions.crowds import Joining, serve_crowds
from wordhall.site.play.logs import latest
from wordhall.site.play.queries.games import game_with_code
from wordhall.site.play.refusals import not_classmates

_Found = tuple[str, str | None] | None
"""A game's id, and the player's name in its host's class."""


async def join(site: Site, player: Player, typed: str, name: str | None) -> dict[str, str]:
    """Tries count against the player, and never against an address that a classroom shares."""
    site.limits.rates.take("guess_rate", player.id)
    code, name = read_code(typed), clean_name(name or player.name)
    if found := await site.batch(_find_games, (code, player)):
        await site.batch(serve_crowds, Joining(found[0], player, found[1] or name))
        return {"game": found[0]}
    return {"class": await site.run_async(ask_to_join, player, code, name)}


def ask_to_join(tx: Tx, player: Player, code: str, name: str) -> str:
    """Returns the class's id. A teacher has yet to admit them."""
    if (class_id := class_with_code(tx, code)) is None:
        raise NotFound("No round or class has that code.", code="wrong_code", field="code")
    lock_class(tx, class_id)
    if all(row.id != class_id for row, _ in members.memberships(tx, player.id)):
        members.add_members(tx, class_id, [members.MemberRow(player.id, name, "waiting", tx.now)])
    return class_id


def _find_games(tx: Tx, asked: list[tuple[str, Player]]) -> list[_Found | Exception]:
    found: dict[tuple[str, str], _Found | Exception] = {}
    for code in {code for code, _ in asked}:
        if (game_id := game_with_code(tx, code)) and not (position := latest(tx, game_id)).over:
            host = position.row.seats[0].player_id or ""
            asking = [player for typed, player in asked if typed == code]
            names = {it.player_id: it.name for it in members.pupils_of(tx, host)}
            found |= {(code, it.id): (game_id, names.get(it.id)) for it in asking}
            found |= {(code, it): not_classmates() for it in kept_from(tx, host, asking)}
    return [found.get((code, player.id)) for code, player in asked]

"""What classes and clubs are asked about people.

A *person* is a player's id, or the id of a club's member who is only a name.
"""

from collections.abc import Collection, Mapping

from wordhall.site.common import Hook, Player, Tx

code_entered: Hook[[Player, str, str], Mapping[str, str]] = Hook()
"""A code that is no class's, and a name to join under. The answer is for the caller, or empty."""
is_pupil: Hook[[str], bool] = Hook()
"""Whether a player, by id, is a pupil of an open class."""
clubmates: Hook[[str], Mapping[str, str]] = Hook()
"""By person, the names of everyone who is in a club with a player."""
member_names: Hook[[Collection[str]], Mapping[str, str]] = Hook()
"""Those of these people who are only a name."""


def clubmates_of(tx: Tx, player_id: str) -> dict[str, str]:
    return {key: name for each in clubmates(tx, player_id) for key, name in each.items()}

"""What every feature is made of."""

from wordhall.site.common.ids import digest, is_id, new_id, new_token
from wordhall.site.common.players import Player, clean_name, name_key
from wordhall.site.common.site import Feature, Hook, Site, Tx
from wordhall.site.common.titles import clean_title, name_from
from wordhall.site.common.validation import Body

__all__ = [
    "Body",
    "Feature",
    "Hook",
    "Player",
    "Site",
    "Tx",
    "clean_name",
    "clean_title",
    "digest",
    "is_id",
    "name_from",
    "name_key",
    "new_id",
    "new_token",
]

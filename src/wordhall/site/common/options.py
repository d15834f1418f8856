"""What an operator may set. docs/operating.md describes each."""

from pydantic import BaseModel, Field

from wordhall.runtime.limits.limits import Allowances
from wordhall.words.files.streams import LARGEST_LIST, MEGABYTE

_MOST_DAYS = 36_500


class Retention(BaseModel):
    """How many days each kind of leftover is kept. 0 keeps it for ever."""

    unplayed_game_days: int = Field(default=30, ge=0, le=_MOST_DAYS)
    unplayed_deal_days: int = Field(default=90, ge=0, le=_MOST_DAYS)
    empty_guest_days: int = Field(default=30, ge=0, le=_MOST_DAYS)
    unused_words_days: int = Field(default=1, ge=0, le=_MOST_DAYS)
    # These two are as long as a browser keeps its cookie.
    absent_guest_days: int = Field(default=400, ge=0, le=_MOST_DAYS)
    sign_in_days: int = Field(default=400, ge=0, le=_MOST_DAYS)


class SiteOptions(Allowances, Retention):
    host: str = "127.0.0.1"
    public_url: str | None = Field(default=None, pattern=r"^https?://[^/\s?#]+/?$")
    deck_cache_mb: int = Field(default=400, ge=1)
    upload_mb: int = Field(default=LARGEST_LIST // MEGABYTE, ge=1, le=LARGEST_LIST // MEGABYTE)

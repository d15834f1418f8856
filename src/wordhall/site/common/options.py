"""What an operator may set. docs/operating.md describes each."""

from pydantic import BaseModel, Field

from wordhall.errors import BadInput
from wordhall.runtime.limits.limits import Allowances
from wordhall.words.files.streams import LARGEST_LIST, MEGABYTE

GOOGLE = "https://accounts.google.com"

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


class SignOnOptions(BaseModel):
    """A school's OpenID Connect provider. Its secret is sent in the clear only on this machine."""

    oidc_issuer: str | None = Field(
        default=None, pattern=r"^(https://[^/\s]+|http://(localhost|127\.0\.0\.1)(:\d+)?)(/\S*)?$"
    )
    oidc_client_id: str | None = None
    oidc_client_secret: str | None = Field(default=None, repr=False)
    oidc_domains: str = ""

    @property
    def issuer(self) -> str:
        return (self.oidc_issuer or "").rstrip("/")

    @property
    def school_domains(self) -> set[str]:
        return {each.lstrip("@") for each in self.oidc_domains.lower().replace(",", " ").split()}

    def check_sign_on(self) -> None:
        given = self.oidc_issuer, self.oidc_client_id, self.oidc_client_secret
        if any(given) and not all(given):
            raise BadInput(
                "WORDHALL_OIDC_ISSUER, WORDHALL_OIDC_CLIENT_ID and WORDHALL_OIDC_CLIENT_SECRET "
                "go together. Set all three, or none."
            )
        if self.issuer == GOOGLE and not self.school_domains:
            raise BadInput("Anyone can have an account at Google, so set WORDHALL_OIDC_DOMAINS.")


class SiteOptions(Allowances, Retention, SignOnOptions):
    host: str = "127.0.0.1"
    public_url: str | None = Field(default=None, pattern=r"^https?://[^/\s?#]+/?$")
    deck_cache_mb: int = Field(default=400, ge=1)
    upload_mb: int = Field(default=LARGEST_LIST // MEGABYTE, ge=1, le=LARGEST_LIST // MEGABYTE)

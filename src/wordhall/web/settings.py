"""The server's settings. Each is a `WORDHALL_…` variable, and some are options of `serve`."""

from ipaddress import ip_network
from typing import Any, Literal

from pydantic import Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from wordhall.errors import BadInput
from wordhall.folders import data_folder
from wordhall.site.common.options import SiteOptions
from wordhall.site.common.validation import complaint_in


class Settings(BaseSettings, SiteOptions):
    model_config = SettingsConfigDict(env_prefix="WORDHALL_", env_ignore_empty=True)

    port: int = Field(8000, ge=0, le=65535)
    database: str = Field(default_factory=lambda: str(data_folder() / "wordhall.db"))
    workers: int = Field(1, ge=1, le=64)
    words: str | None = None
    values: str | None = None
    tiles: str | None = None
    encoding: str | None = None
    connect_api: bool = True
    trusted_proxies: str = "127.0.0.1,::1"
    body_kb: int = Field(64, ge=1)
    log_format: Literal["text", "json"] = "text"
    log_level: Literal["debug", "info", "warning", "error"] = "warning"
    access_log: bool = False
    metrics: Literal["local", "open", "off"] = "local"
    metrics_token: str | None = Field(None, repr=False)

    @field_validator("public_url")
    @classmethod
    def _without_slash(cls, url: str | None) -> str | None:
        return url and url.rstrip("/")

    @field_validator("trusted_proxies")
    @classmethod
    def _check_proxies(cls, proxies: str) -> str:
        """Uvicorn would take a host's name or a slip, and silently never match it."""
        if proxies not in ("none", "*"):
            for each in proxies.split(","):
                ip_network(each.strip())
        return proxies


def read_settings(**options: Any) -> Settings:
    """The options that were given, then the environment, then the defaults."""
    try:
        settings = Settings(**{name: value for name, value in options.items() if value is not None})
    except ValidationError as error:
        raise BadInput(
            "Bad setting for {complaint}", complaint=complaint_in(error.errors())
        ) from None
    settings.check_sign_on()
    return settings

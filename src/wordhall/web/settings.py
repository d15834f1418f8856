"""The server's settings. Each is an option of `wordhall serve` and a `WORDHALL_…` variable."""

from typing import Any

from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from wordhall.errors import BadInput
from wordhall.folders import data_folder
from wordhall.hall.codec import describe_errors


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="WORDHALL_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    database: str = Field(default_factory=lambda: str(data_folder() / "wordhall.db"))
    workers: int = Field(1, ge=1, le=64)
    words: str | None = None
    values: str | None = None
    tiles: str | None = None
    encoding: str | None = None
    connect_api: bool = True


def read_settings(**options: Any) -> Settings:
    """The options that were given, then the environment, then the defaults."""
    try:
        return Settings(**{name: value for name, value in options.items() if value is not None})
    except ValidationError as error:
        raise BadInput(f"Bad setting for {describe_errors(error.errors())}") from None

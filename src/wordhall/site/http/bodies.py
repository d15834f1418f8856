"""What requests have in common."""

from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, ConfigDict


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


Search = Annotated[str, Query(max_length=200)]

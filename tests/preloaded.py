"""What the commands that tests run have imported before they start."""

import gc

import alembic.command  # noqa: F401
import psycopg  # noqa: F401
import pytest  # noqa: F401
import sqlalchemy.dialects.postgresql
import sqlalchemy.dialects.sqlite  # noqa: F401

import tests.commands  # noqa: F401
import wordhall.web.server  # noqa: F401
from tests.quick_passwords import hash_quickly

hash_quickly()
gc.freeze()
gc.set_threshold(50_000, 20, 20)

"""A private PostgreSQL cluster, in a temporary folder and on a loopback port of its own."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.ports import free_port

_OWNER = "postgres"
# Flushes are left out: the tests stop PostgreSQL, never the machine under it.
_SETTINGS = """
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
max_connections = 200
shared_buffers = 32MB
fsync = off
autovacuum = off
"""


class Cluster:
    def __init__(self):
        self._programs = _find_programs()
        self._folder = Path(tempfile.mkdtemp(prefix="wordhall-postgres-"))
        self._numbers = itertools.count()
        # PostgreSQL refuses to run as root.
        self._user = _OWNER if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self.port = free_port()

    def __enter__(self):
        # An English collation, as most real clusters have, sorts otherwise than SQLite does.
        language = ["--locale=C.UTF-8", "--locale-provider=icu", "--icu-locale=en"]
        self._run("initdb", "--no-sync", "--auth=trust", f"--username={_OWNER}", *language)
        with (self._folder / "postgresql.conf").open("a") as settings:
            settings.write(f"{_SETTINGS}port = {self.port}\n")
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "server.log")

    def stop(self, mode="fast"):
        """`immediate` is a crash: the next start recovers from the write-ahead log."""
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def new_database(self, options=""):
        """The URL of a new, empty database."""
        import psycopg

        name = f"test{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} STRATEGY FILE_COPY {options}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://{_OWNER}@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata", self._folder, *arguments]
        done = subprocess.run(command, user=self._user, cwd="/", capture_output=True, check=False)
        assert done.returncode == 0, done.stderr.decode()


def dump(url):
    return subprocess.check_output([_find_programs() / "pg_dump", url])


def _find_programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if initdb := (debian[-1] if debian else shutil.which("initdb")):
        return Path(initdb).resolve().parent
    give_up = pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip
    return give_up("PostgreSQL is not installed: initdb is not on the PATH or where Debian puts it")

"""A bare FastAPI route that makes one durable insert. It takes a database and a port."""

import sqlite3
import sys
import threading

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel

database, port = sys.argv[1], int(sys.argv[2])
app, local = FastAPI(), threading.local()
_CREATE = "CREATE TABLE IF NOT EXISTS bare (version INTEGER, move TEXT)"

if database.startswith("postgresql"):
    import psycopg

    def insert(row: tuple[int, str]) -> None:
        if not hasattr(local, "connection"):
            local.connection = psycopg.connect(database, autocommit=True)
        local.connection.execute("INSERT INTO bare VALUES (%s, %s)", row)

    with psycopg.connect(database) as first:
        first.execute(_CREATE)
else:
    shared, lock = (
        sqlite3.connect(database, isolation_level=None, check_same_thread=False),
        threading.Lock(),
    )
    shared.executescript(f"PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; {_CREATE}")

    def insert(row: tuple[int, str]) -> None:
        with lock:
            shared.execute("INSERT INTO bare VALUES (?, ?)", row)


class Move(BaseModel):
    version: int
    move: str


@app.post("/moves")
def add_move(move: Move) -> dict[str, int]:
    insert((move.version, move.move))
    return {"version": move.version + 1}


uvicorn.run(app, port=port, log_level="warning")

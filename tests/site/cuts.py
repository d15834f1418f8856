"""Failing the commits under a request, one after another."""

import re
from itertools import count

from fastapi.testclient import TestClient
from sqlalchemy import select

from wordhall.db.tables import metadata
from wordhall.web.app import create_app
from wordhall.web.settings import Settings

ALL_ROWS = {name: select(table) for name, table in metadata.tables.items()}


class Cuts:
    """Sends a request with each of its commits failing in turn, and all after that one."""

    def __init__(self, site, monkeypatch):
        self.site, self.cut, self._allowed, self._failed = site, set(), None, False
        self.client = TestClient(app := create_app(site, Settings()))
        paths = app.openapi()["paths"]
        self.routes = [f"{verb.upper()} {path}" for path in paths for verb in paths[path]]
        dialect = site.database._engine.dialect

        def commit(connection):
            if self._allowed == 0:
                self._failed = True
                connection.rollback()
                raise dialect.loaded_dbapi.OperationalError("disk I/O error")
            self._allowed = self._allowed and self._allowed - 1
            connection.commit()

        monkeypatch.setattr(dialect, "do_commit", commit)

    def __call__(self, caller, request, body=None, **options):
        method, path = request.split()
        path = f"/api/v1{path}" if caller else path
        before, headers = self.seen(), caller.headers if caller else {}
        for self._allowed in count():
            allowed, self._failed = self._allowed, False
            answer = self.client.request(method, path, json=body, headers=headers, **options)
            self._allowed = None
            if answer.status_code != 503:
                break
            assert self._failed
            assert self.seen() == before, f"{request} was left half done by commit {allowed + 1}"
        assert answer.is_success, answer.text
        assert self.seen() != before, f"{request} stored nothing"
        self.cut.add(self._route_of(f"{method} {path}"))
        self.client.cookies.clear()
        return answer.json() if answer.content else None

    def seen(self):
        """Every row, but for counts of tries, and what an import has filled and nothing names."""
        with (reader := self.site.reader).sharing_reads():
            rows = {name: reader.rows(query) for name, query in ALL_ROWS.items()}
        unseen = {it.id for it in rows["item_sets"]} - {it.item_set for it in rows["decks"]}
        unseen |= {it.id for it in rows["notebooks"] if not it.deck}
        named = {it.volume for it in (*rows["dictionaries"], *rows["texts"])}
        unseen |= {it.id for it in rows["volumes"]} - named
        # Any reading may note which of its deck's revisions a notebook was last checked against.
        rows["notebooks"] = [it[:-1] for it in rows["notebooks"]]
        return {
            name: {row for row in found if unseen.isdisjoint(row[:2])}
            for name, found in rows.items()
            if name not in ("password_tries", "notifications", "stamps")
        }

    def _route_of(self, request):
        patterns = {route: re.sub("{.*?}", "[^/]+", route) for route in self.routes}
        return next(it for it in patterns if re.fullmatch(patterns[it], request.partition("?")[0]))

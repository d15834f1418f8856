"""The browser app's files. It draws every page itself, so each address gets the same shell."""

from pathlib import Path

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse

from wordhall.hall.refusals import NotFound

STATIC = Path(__file__).parent.parent / "static"
_PAGES = (
    *("/", "/account", "/setup", "/history", "/words", "/admin", "/analyse"),
    *("/play/{rest:path}", "/deal/{rest:path}", "/words/{rest:path}", "/admin/{rest:path}"),
)

router = APIRouter(include_in_schema=False)


async def page() -> FileResponse:
    return shell()


for _path in _PAGES:
    router.add_api_route(_path, page, methods=["GET", "HEAD"])


@router.get("/assets/{name}")
def asset(name: str) -> FileResponse:
    found = next((path for path in (STATIC / "assets").iterdir() if path.name == name), None)
    if found is None:
        raise NotFound("There is no such file.")
    # An asset's name holds a hash of its content.
    return FileResponse(found, headers={"Cache-Control": "public, max-age=31536000, immutable"})


def shell(status: int = 200) -> FileResponse:
    return FileResponse(STATIC / "index.html", status, {"Cache-Control": "no-cache"})


def wants_a_page(request: Request) -> bool:
    is_api = request.url.path.startswith("/api/")
    return not is_api and "text/html" in request.headers.get("accept", "")

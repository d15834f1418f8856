"""The browser app's files. It draws every page itself, so each address gets the same shell."""

import json
import re
from mimetypes import guess_type
from pathlib import Path

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse

from wordhall.refusals import NotFound

STATIC = Path(__file__).parent / "static"
_ASSET = re.compile(r"\w[\w.-]{0,99}", re.ASCII)

router = APIRouter(include_in_schema=False)


async def page() -> FileResponse:
    return shell()


def page_paths() -> list[str]:
    """The paths in ui/src/routes.ts, as the build wrote them down.

    Only a path's first part is matched here. The app says which of the rest lead nowhere.
    """
    paths = set()
    for route in json.loads((STATIC / "routes.json").read_bytes()):
        area, *rest = route[1:].split("/")
        if not rest or rest[0] in ("?", "*"):
            paths.add(f"/{area}")
        if rest:
            paths.add(f"/{area}/{{rest:path}}")
    return sorted(paths)


for _path in page_paths():
    router.add_api_route(_path, page, methods=["GET", "HEAD"])


@router.get("/assets/{name}")
async def asset(name: str, request: Request) -> FileResponse:
    if not (_ASSET.fullmatch(name) and (STATIC / "assets" / name).is_file()):
        raise NotFound("There is no such file.")
    # An asset's name holds a hash of its content.
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    kind = guess_type(name)[0]
    if (STATIC / "assets" / f"{name}.gz").exists() and "gzip" in request.headers.get(
        "accept-encoding", ""
    ):
        name, headers["Content-Encoding"] = f"{name}.gz", "gzip"
    return FileResponse(STATIC / "assets" / name, headers=headers, media_type=kind)


@router.get("/manifest.webmanifest")
@router.get("/service-worker.js")
@router.get("/icon-192.png")
@router.get("/icon-512.png")
async def installable(request: Request) -> FileResponse:
    return FileResponse(STATIC / request.url.path[1:], headers={"Cache-Control": "no-cache"})


def shell(status: int = 200) -> FileResponse:
    return FileResponse(STATIC / "index.html", status, {"Cache-Control": "no-cache"})


def wants_a_page(request: Request) -> bool:
    is_api = request.url.path.startswith("/api/")
    return not is_api and "text/html" in request.headers.get("accept", "")

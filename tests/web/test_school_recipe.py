"""The page for a school's IT staff, followed on loopback with a real Caddy."""

import re
import shutil
import ssl
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from tests.configured import configured
from tests.ports import free_port
from tests.provider import Provider
from tests.server import eventually
from tests.support import ROOT, run

PAGE = (ROOT / "docs/schools.md").read_text()
# It keeps to loopback, and leaves this machine's trusted certificates alone.
_LOCAL = (
    "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n"
)


def block(kind, changes):
    text = re.search(rf"```{kind}\n(.*?)```", PAGE, re.DOTALL)[1]
    for old, new in changes.items():
        text = text.replace(old, str(new))
    return text


@contextmanager
def caddy(folder, caddyfile, url):
    """Yields a client that trusts its certificate."""
    (folder / "Caddyfile").write_text(_LOCAL + caddyfile)
    command, home = [shutil.which("caddy"), "run"], {"HOME": str(folder)}

    def connect():
        with suppress(OSError, httpx.TransportError):
            root = folder / ".local/share/caddy/pki/authorities/local/root.crt"
            client = httpx.Client(base_url=url, verify=ssl.create_default_context(cafile=root))
            return client.get("/healthz").is_success and client

    with subprocess.Popen(command, cwd=folder, env=home, stderr=subprocess.DEVNULL) as process:
        try:
            with closing(eventually(connect)) as client:
                yield client
        finally:
            process.kill()


@pytest.mark.skipif(not shutil.which("caddy"), reason="Caddy is not installed")
def test_from_https_through_the_sign_on_to_a_backup(tmp_path):
    host = f"localhost:{free_port()}"
    places = {"words.example.org": host, "/var/lib/wordhall": tmp_path}
    places |= {"/var/backups/wordhall": tmp_path, "/opt/wordhall/bin": Path(sys.executable).parent}
    with Provider() as provider:
        lines = block("ini", places | {"https://accounts.google.com": provider.url}).splitlines()
        settings = dict(line.removeprefix("WORDHALL_").split("=") for line in lines)
        with configured(settings.pop("DATABASE"), **settings) as server:
            caddyfile = block("caddyfile", places | {"8000": server.port})
            with caddy(tmp_path, caddyfile, f"https://{host}") as client:
                away = client.post("/api/v1/sign-on", json={}).json()["url"]
                back = provider.answer(away, provider.add("ann", "Ann Smith"))
                assert back.partition("?")[0] in PAGE.replace("words.example.org", host)
                assert "Secure" in client.get(back).headers["set-cookie"]
                game = client.post("/api/v1/games", json={"kind": "race"}).json()
                with client.stream("GET", f"/api/v1/games/{game['id']}/live") as stream:
                    assert any(game["view"]["pin"] in line for line in stream.iter_lines())
            nightly = block("cron", places | {r"\%": "%"}).split(maxsplit=6)[-1]
            subprocess.run(nightly, shell=True, check=True, capture_output=True)
    (backup,) = tmp_path.glob("day-??.db")
    assert run("restore", backup, "--database", restored := tmp_path / "new.db").returncode == 0
    assert b"Ann Smith" in restored.read_bytes()

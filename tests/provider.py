"""A real OpenID Connect provider, in a process and an environment of its own."""

import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.commands import HANG_SECONDS
from tests.ports import free_port, reserved

# It does not run beside the Authlib that the site uses.
_COMMAND = [Path(sys.executable).with_name("uv"), "tool", "run", "--quiet"]
_COMMAND += ["--with", "authlib<1.7", "oidc-provider-mock", "--require-nonce", "true"]
DOMAIN = "school.example"


class Provider:
    def __init__(self):
        self._port = free_port()
        self.url = f"http://127.0.0.1:{self._port}"
        self.settings = {
            "oidc_issuer": self.url,
            "oidc_client_id": "wordhall",
            "oidc_client_secret": "a secret",
            "oidc_domains": f"staff.example, @{DOMAIN.upper()}",
        }

    def __enter__(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._process = subprocess.Popen([*_COMMAND, "--port", str(self._port)], **quiet)
        self._client = httpx.Client(base_url=self.url, verify=False)
        deadline = time.monotonic() + HANG_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                self._client.get("/.well-known/openid-configuration").raise_for_status()
                return self
            time.sleep(0.05)
        raise RuntimeError(f"The provider did not start: {_COMMAND}")

    def __exit__(self, *_):
        self._client.close()
        self._process.terminate()
        self._process.wait()

    @contextmanager
    def stopped(self):
        """It comes back with a new key, and knows nobody."""
        self.__exit__()
        with reserved(self._port):  # or another test's server might take it meanwhile
            try:
                yield
            finally:
                self.__enter__()

    def add(self, subject, name, **claims):
        claims = {"name": name, "email": f"{subject}@{DOMAIN}", **claims}
        given = {key: value for key, value in claims.items() if value is not None}
        self._client.put(f"/users/{subject}", json=given).raise_for_status()
        return subject

    def answer(self, url, subject):
        """Where it sends the browser of this person, or of one who does not consent."""
        form = {"sub": subject} if subject else {"action": "deny"}
        return self._client.post(url, data=form).headers["location"]

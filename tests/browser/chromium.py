"""Finds the browser that the tests drive. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys


def find_chromium():
    """`CHROMIUM`, or one on the PATH. None stands for Playwright's own."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def install():
    is_root_on_debian = shutil.which("apt-get") and os.geteuid() == 0
    if is_root_on_debian:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        command = ["apt-get", "install", "-y", "-qq", "chromium-headless-shell"]
        subprocess.run(command, env=quietly, check=False)
    if not find_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and not find_chromium():
    install()

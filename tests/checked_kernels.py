"""Run the kernels' tests on a copy that is built with bounds checks and a sanitizer."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hatch_build import compile_kernels
from tests.support import ROOT

TESTS = ("games/crossword/test_position.py", "search", "words/test_graph.py")
# These only play many more games, which is slow without the optimiser.
LEFT_OUT = "not (called_so_likely or seeds_differ or each_draw or learn_their or own_table)"

with tempfile.TemporaryDirectory() as folder:
    source = Path(folder, "src")
    shutil.copytree(ROOT / "src", source, ignore=shutil.ignore_patterns("*.so"))
    compile_kernels(source, source, Path(folder, "build"), checked=True)
    # A kernel that holds no GIL cannot raise, so its failed bounds check comes as this warning.
    strict = "-Werror::pytest.PytestUnraisableExceptionWarning"
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "--full",
        "-nauto",
        strict,
        f"-k={LEFT_OUT}",
        *(f"tests/{each}" for each in TESTS),
    ]
    environment = os.environ | {"PYTHONPATH": str(source)}
    sys.exit(subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode)

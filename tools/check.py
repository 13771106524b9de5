"""Runs every check and then the tests. With arguments, it runs just pytest with them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from .browser.chromium import chromium_path

PYTHON = [sys.executable, "-m"]
NODE = [shutil.which("npx") or "npx", "--no-install"]
# In milliseconds.
UNIT_TIME_LIMIT = 120_000
CHECKS = {
    "ruff": [*PYTHON, "ruff", "check", "--quiet"],
    "ruff format": [*PYTHON, "ruff", "format", "--check", "--quiet"],
    "mypy": [*PYTHON, "mypy"],
    "Biome": [*NODE, "biome", "ci", "--error-on-warnings"],
    "tsc": [*NODE, "tsc"],
    "unit tests of the page": [
        "node",
        "--import",
        "./tests/unit/setup.js",
        "--test",
        f"--test-timeout={UNIT_TIME_LIMIT}",
        "--test-reporter=dot",
        *map(str, sorted(Path("tests/unit").glob("*.test.js"))),
    ],
}


def main(arguments: list[str]) -> None:
    # The page's unit tests run the engine with this Python.
    os.environ["PYTHON"] = sys.executable
    with sync_playwright() as playwright:
        chromium_path(playwright)
    tests = {"pytest": [*PYTHON, "pytest", "-q", "-n2", "--dist=worksteal", *arguments]}
    failed = []
    for name, command in (tests if arguments else CHECKS | tests).items():
        print(f"== {name}", flush=True)
        if subprocess.call(command):
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])

#!/usr/bin/env python3
"""Builds the site into dist/. `play` then serves and opens it, and `test` checks everything."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
USAGE = "usage: python3 build.py [play [--port N] [--no-open] | test [PYTEST ARGUMENTS]]"


def run(*command: str) -> None:
    paths = os.pathsep.join([str(ROOT / "engine"), str(ROOT)])
    # Windows would otherwise read and write text in a local code page.
    settings = {**os.environ, "PYTHONPATH": paths, "PYTHONUTF8": "1"}
    if status := subprocess.call(command, cwd=ROOT, env=settings):
        sys.exit(status)


def run_when_changed(sources: str, stamp: Path, *command: str) -> None:
    wanted = "".join(path.read_text("utf-8") for path in sorted(ROOT.glob(sources)))
    if not stamp.exists() or stamp.read_text("utf-8") != wanted:
        run(*command)
        stamp.write_text(wanted, "utf-8")


def set_up(needs: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Teahouse needs Python 3.11 or later.")
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm or int(subprocess.check_output([node, "-v"])[1:].split(b".")[0]) < 20:
        sys.exit("Teahouse needs Node.js 20 or later, with npm: see https://nodejs.org")
    if not (VENV / "made").exists():
        if subprocess.run([sys.executable, "-m", "venv", VENV], capture_output=True).returncode:
            sys.exit("Teahouse needs Python's venv module (on Debian: apt install python3-venv).")
        (VENV / "made").touch()
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r"]
    run_when_changed("tools/*.txt", VENV / needs, *pip, f"tools/requirements-{needs}.txt")
    stamp = ROOT / "node_modules" / ".installed"
    run_when_changed("package-lock.json", stamp, npm, "ci", "--ignore-scripts", "--loglevel=error")


def main() -> None:
    job, *rest = sys.argv[1:] or ["build"]
    if job not in ("build", "play", "test"):
        sys.exit(USAGE)
    set_up("test" if job == "test" else "build")
    run(PYTHON, "-m", "tools.site")
    if job == "play":
        run(PYTHON, "-m", "teahouse", "serve", *rest)
    elif job == "test":
        run(PYTHON, "-m", "tools.check", *rest)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)

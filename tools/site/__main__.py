"""Gathers the wheels that the site needs in build/, then has Node write dist/."""

import shutil
import subprocess
import sys
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
BUILD = ROOT / "build"
PYODIDE_PYTHON = "3.14"


def download_wheels() -> None:
    wanted, folder = HERE / "requirements-pyodide.txt", BUILD / "wheels"
    stamp = folder / wanted.name
    if stamp.exists() and stamp.read_bytes() == wanted.read_bytes():
        return
    shutil.rmtree(folder, ignore_errors=True)
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    only = ["--no-deps", "--only-binary=:all:", f"--python-version={PYODIDE_PYTHON}"]
    subprocess.run([*pip, *only, "-r", str(wanted), "-d", str(folder)], check=True)
    shutil.copy(wanted, stamp)


def build_engine_wheel() -> str:
    """Without the hook, which would put the site into it."""
    shutil.rmtree(BUILD / "engine", ignore_errors=True)
    builder = WheelBuilder(str(ROOT))
    builder.config.hook_config.clear()
    (wheel,) = builder.build(directory=str(BUILD / "engine"), versions=["standard"])
    return wheel


if __name__ == "__main__":
    download_wheels()
    sys.exit(subprocess.call(["node", str(HERE / "site.js"), build_engine_wheel()], cwd=ROOT))

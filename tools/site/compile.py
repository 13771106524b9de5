"""Runs inside Pyodide: compiles the engine's wheel, and the standard library cut to what is used.

What is used is whatever importing the engine and PyScript's needs leaves loaded.
"""

import py_compile
import sys
import zipfile
from importlib import import_module
from pathlib import Path
from typing import Any

# Imported only once something is decoded or goes wrong, or by PyScript's own Python.
LATE = """
    encodings.ascii encodings.latin_1 encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be
    encodings.utf_16_le encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
    asyncio base64 html inspect json pathlib pyodide.ffi.wrappers traceback
"""
PLAIN_COMPILE = py_compile.compile
LIBRARY = next(path for path in sys.path if path.endswith(".zip"))


def in_browser(name: str) -> bool:
    return name.startswith("teahouse/") and not name.startswith(("teahouse/cli", "teahouse/__main"))


def library_in_use(wheel: str) -> list[str]:
    sys.path.insert(0, wheel)
    files = [name for name in zipfile.ZipFile(wheel).namelist() if in_browser(name)]
    engine = [name[:-3].replace("/", ".") for name in files if name.endswith(".py")]
    for name in [*engine, *LATE.split()]:
        import_module(name.removesuffix(".__init__"))
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    paths = [spec.origin for spec in specs if spec and spec.origin]
    return [path.removeprefix(f"{LIBRARY}/") for path in paths if path.startswith(LIBRARY)]


def without_docstrings(source: str, *, dfile: str, **more: Any) -> str | None:
    """Pyodide's core reads its own at start-up, so those stay."""
    return PLAIN_COMPILE(source, dfile=dfile, optimize=0 if "_core_docs" in dfile else 2, **more)


def compile_all(wheel: str, tools: list[str]) -> None:
    """Writes /stdlib.zip and /engine.whl."""
    used = set(library_in_use(wheel))
    sys.path += tools
    from pyodide_build._py_compile import _compile

    vars(py_compile)["compile"] = without_docstrings
    for source, target, wanted in (
        (LIBRARY, "/stdlib.zip", used.__contains__),
        (wheel, "/engine.whl", in_browser),
    ):
        cut, compiled = Path("/tmp/cut.zip"), Path("/tmp/compiled.zip")
        with zipfile.ZipFile(source) as whole, zipfile.ZipFile(cut, "w") as part:
            for name in filter(wanted, whole.namelist()):
                part.writestr(name, whole.read(name))
        _compile(cut, compiled, keep=False, verbose=False, compression_level=0)
        # Undated, so that the same sources give the same address. Deflated, since a host may
        # not compress these.
        with zipfile.ZipFile(compiled) as dated, zipfile.ZipFile(target, "w") as undated:
            for name in sorted(dated.namelist()):
                undated.writestr(zipfile.ZipInfo(name), dated.read(name), zipfile.ZIP_DEFLATED, 9)

"""What PyScript runs in its worker. The page calls `handle`."""

import os
import sys

sys.path.insert(0, os.path.abspath("engine.whl"))

from teahouse.bridge import handle  # noqa: F401


async def install(name: str, latin1: str) -> str:
    """Installs a wheel that the person picked, and returns its bot as `module:factory`."""
    from importlib import invalidate_caches, metadata

    import micropip

    with open(f"/tmp/{name}", "wb") as file:
        file.write(latin1.encode("latin-1"))
    await micropip.install(f"emfs:/tmp/{name}", deps=False)
    invalidate_caches()
    return next((entry.value for entry in metadata.entry_points(group="teahouse.bots")), "")


__export__ = ["handle", "install"]

"""Puts the built site into the wheel that people install. An editable install skips this."""

import os
import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        # pip isolates its builds through these, which would hide the site's own tools.
        isolating = ("PYTHONPATH", "PYTHONNOUSERSITE", "PIP_BUILD_TRACKER")
        plain = {name: value for name, value in os.environ.items() if name not in isolating}
        subprocess.run([sys.executable, "build.py"], cwd=self.root, env=plain, check=True)
        build_data["force_include"][os.path.join(self.root, "dist")] = "teahouse/site"

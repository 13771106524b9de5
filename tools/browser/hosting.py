"""Serves folders on loopback as a static host would: under sub-paths, with no special headers."""

import os
import threading
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO
from urllib.parse import urlsplit

from teahouse.cli.serve import SiteHandler, SiteServer

ROOT = Path(__file__).parent.parent.parent
DIST = ROOT / "dist"


class Host:
    def __init__(self) -> None:
        self.folders = {"teahouse": DIST}
        self.requests: list[str] = []
        # Says of a path whether its download is to be cut off.
        self.cuts: Callable[[str], bool] = lambda path: False
        # Says of a path whether the host has lost it.
        self.lacks: Callable[[str], bool] = lambda path: False
        # Content types to send in place of the right ones, by suffix.
        self.types: dict[str, str] = {}
        host = self

        class Handler(SiteHandler):
            def guess_type(self, path: str | os.PathLike[str]) -> str:
                return host.types.get(Path(path).suffix) or super().guess_type(path)

            def send_head(self) -> BinaryIO | None:
                host.requests.append(self.path)
                _, name, *rest = urlsplit(self.path).path.split("/")
                self.directory = str(host.folders.get(name, os.devnull))
                self.path = "/" + "/".join(rest)
                if host.lacks(self.path):
                    self.directory = os.devnull
                # Two releases can be built within one second.
                del self.headers["If-Modified-Since"]
                file = super().send_head()
                if file and host.cuts(self.path):
                    with file:
                        self.wfile.write(file.read()[:-1][:1000])
                    return None
                return file

        self._server = SiteServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.address = f"{self.origin}/teahouse/"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

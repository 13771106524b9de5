"""`teahouse serve`: the built site, on loopback only."""

import argparse
import errno
import sys
import webbrowser
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO

from ..core.errors import Refusal
from .arguments import AddCommand, number

# Saves belong to an address, so the port stays the same from one run to the next.
USUAL_PORT = 8456
_PACKAGE = Path(__file__).resolve().parent.parent


def add_commands(add: AddCommand) -> None:
    parser = add("serve", help="serve the game on this computer and open it")
    parser.add_argument("--port", type=number(0, 65535), default=USUAL_PORT, help="0: any free one")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    parser.set_defaults(run=_run)


class SiteHandler(SimpleHTTPRequestHandler):
    # Not left to the system, whose tables are often wrong about these.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".txt": "text/plain; charset=utf-8",
    }

    def send_head(self) -> BinaryIO | None:
        try:
            path = Path(self.translate_path(self.path)).resolve()
            inside = path.is_relative_to(Path(self.directory).resolve())
            found = inside and (path.is_file() or (path / "index.html").is_file())
        except (OSError, ValueError):
            found = False
        if found:
            return super().send_head()
        self.send_error(HTTPStatus.NOT_FOUND)
        return None

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_port = False

    def server_bind(self) -> None:
        # Elsewhere this allows a quick restart. On Windows it lets two servers share a port.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()


def site_folder() -> Path:
    """The site inside an installed package, or else the one built in a checkout."""
    for folder in (_PACKAGE / "site", _PACKAGE.parent.parent / "dist"):
        if (folder / "index.html").is_file():
            return folder
    raise Refusal("the site has not been built: run `python3 build.py` in the checkout")


def _run(args: argparse.Namespace) -> None:
    handler = partial(SiteHandler, directory=str(site_folder()))
    try:
        server = SiteServer(("127.0.0.1", args.port), handler)
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"failed ({error.strerror})"
        raise Refusal(f"port {args.port} {cause}: choose another with --port") from None
    with server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Teahouse is at {address} (Ctrl+C stops it)", flush=True)
        if not args.no_open:
            webbrowser.open(address)
        server.serve_forever()

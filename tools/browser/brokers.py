"""MQTT brokers on loopback, and sites that use them in place of the public ones."""

import json
import os
import socket
import subprocess
from base64 import b64decode
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from .hosting import ROOT


class Weather(NamedTuple):
    """What befalls a message on its way to each listener."""

    # Chances, from 0 to 1.
    drop: float = 0
    double: float = 0
    # In milliseconds. Jitter is a further random delay, which reorders messages.
    delay: float = 0
    jitter: float = 0
    # A client's messages above so many a second are dropped. 0 is no limit.
    limit: int = 0


class Link(NamedTuple):
    """What lies between one browser and the broker."""

    # In milliseconds, each way.
    delay: float = 0
    # Nothing passes for now, and nothing is lost.
    stalled: bool = False
    # No new connection can be made.
    down: bool = False
    # Each time that this grows, the open sockets die without closing.
    deaths: int = 0


class Published(NamedTuple):
    topic: str
    payload: bytes


@dataclass
class Traffic:
    connections: int = 0
    over_limit: int = 0
    messages: list[Published] = field(default_factory=list)


def _reserved(port: int) -> socket.socket:
    """Refuses connections until it is listened on, and keeps the port from other programs."""
    reserved = socket.socket()
    reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    reserved.bind(("127.0.0.1", port))
    return reserved


class Broker:
    def __init__(self) -> None:
        self._socket = _reserved(0)
        self._port = self._socket.getsockname()[1]
        self._process: subprocess.Popen[str] | None = None
        self._weather, self._traffic = Weather(), Traffic()
        self._links: dict[str, Link] = {}
        self.address = f"ws://127.0.0.1:{self._port}"
        self.start()

    def start(self) -> None:
        """On the same port as before, with nothing retained."""
        if not self._process:
            descriptor = self._socket.fileno()
            self._process = subprocess.Popen(
                ["node", str(Path(__file__).with_name("broker.js")), str(descriptor)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                pass_fds=[descriptor],
                text=True,
            )
            self._confer()

    def kill(self) -> None:
        if self._process:
            self._confer()
            self._process.kill()
            self._process.communicate()
            self._socket.close()
            self._process, self._socket = None, _reserved(self._port)

    def close(self) -> None:
        self.kill()
        self._socket.close()

    def set_weather(self, weather: Weather) -> None:
        self._weather = weather
        self._confer()

    def set_links(self, links: dict[str, Link]) -> None:
        """By user agent. Any other browser has a good link."""
        self._links = links
        self._confer()

    def take_traffic(self) -> Traffic:
        """All that has reached the broker since this was last called."""
        self._confer()
        taken, self._traffic = self._traffic, Traffic()
        return taken

    def _confer(self) -> None:
        if self._process and self._process.stdin and self._process.stdout:
            links = {agent: link._asdict() for agent, link in self._links.items()}
            orders = {"weather": self._weather._asdict(), "links": links}
            print(json.dumps(orders), file=self._process.stdin, flush=True)
            news = json.loads(self._process.stdout.readline())
            self._traffic.connections += news["connections"]
            self._traffic.over_limit += news["over_limit"]
            self._traffic.messages += [
                Published(message["topic"], b64decode(message["payload"]))
                for message in news["messages"]
            ]


def build_with(
    relays: Iterable[str], folder: Path, *, whole: bool, one_script: bool = False
) -> None:
    """The page alone, or the whole site from the wheel that dist/ was built from."""
    settings = {"TEAHOUSE_RELAYS": " ".join(relays), "TEAHOUSE_TEST_SITE": str(folder)}
    if whole:
        (wheel,) = (ROOT / "build" / "engine").glob("*.whl")
        command = ["node", "tools/site/site.js", str(wheel)]
    else:
        command = ["node", "tools/browser/layout/site.js", str(folder)]
        command += ["--one-script"] if one_script else []
    subprocess.run(command, cwd=ROOT, env=os.environ | settings, check=True)

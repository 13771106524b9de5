"""Steps that hand things to the page as people do, and that remove games."""

from collections.abc import Callable
from textwrap import wrap
from typing import Any
from urllib.parse import quote

from .wanderer import GLANCE, Fault, Wanderer

_LINE = 72
# What happens to a link on its way to a friend.
MANGLINGS: list[Callable[[str], str]] = [
    lambda link: f"{link}.",
    lambda link: f"{link})",
    lambda link: f"{link}?utm_source=x&from=a/b",
    lambda link: "\N{ZERO WIDTH SPACE}".join(wrap(link, _LINE)),
    lambda link: " \r\n> ".join(wrap(link, _LINE)) + "\r\n> Good luck",
    lambda link: link.replace("#/link/", "#" + quote("/link/", safe="")) + "%2E",
]


def _hand_over(wanderer: Wanderer, text: str) -> None:
    """Pastes or drops it on this page, or else puts it into the paste box."""
    way = wanderer.rng.choice(["paste", "drop", "box"])
    wanderer.note(way)
    if way == "box":
        wanderer.go("history")
        wanderer.page.get_by_label("Paste a record or a log").fill(text)
        wanderer.tabs[-1].press("Open")
    else:
        wanderer.page.evaluate("([way, text]) => wander.handOver(way, text)", [way, text])
    sight = wanderer.watch(lambda sight: sight["dialog"] is not None, GLANCE)
    if str(sight["dialog"]).endswith("cannot be opened"):
        raise Fault(f"The page refused what it had made: {text[:_LINE]}")


def _in_a_mail(text: str) -> str:
    return f"Here it is:\n```\n{text}\n```\n-- \nSent from my phone\n"


def paste_link(wanderer: Wanderer) -> None:
    _hand_over(wanderer, wanderer.rng.choice(MANGLINGS)(wanderer.rng.choice(wanderer.links)))


def paste_record(wanderer: Wanderer) -> None:
    game = wanderer.rng.choice(list(wanderer.finished.values()))
    _hand_over(wanderer, _in_a_mail(game["record"]))


def paste_backup(wanderer: Wanderer) -> None:
    _hand_over(wanderer, _in_a_mail(wanderer.rng.choice(wanderer.backups).decode()))
    wanderer.press("^(Import|Cancel)$")


def _history(wanderer: Wanderer) -> dict[str, Any]:
    kinds = ("game:", "result:", "review:", "study:", "digest:")
    return {key: entry for key, entry in wanderer.stored().items() if key.startswith(kinds)}


def remove_game(wanderer: Wanderer) -> None:
    """If the removal is undone, all must be as it was."""
    wanderer.go("history")
    wanderer.watch(lambda sight: "Your games" in sight["text"], GLANCE)
    before = _history(wanderer)
    if not wanderer.press("^Remove$") or wanderer.chance(0.5) or not wanderer.press("^Undo$"):
        return
    # The press is ignored if it comes so soon that it counts as half of a double tap.
    sight = wanderer.watch(lambda sight: "Removed from" not in sight["text"], GLANCE)
    if "Removed from" not in sight["text"] and (lost := before.keys() - _history(wanderer).keys()):
        raise Fault(f"Undoing a removal did not bring back {', '.join(sorted(lost))}")

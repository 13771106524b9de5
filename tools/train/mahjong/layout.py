"""The network's rows, for the C trainer."""

from teahouse.mahjong.bots import input_layout

from ..layouts import declarations


def header() -> str:
    return declarations("", input_layout)

"""Tichu, Taisen Mahjong and Tiar: exact rules, records and bots."""

from .core.errors import BadRecord, IllegalAction
from .core.registry import make_bot
from .core.table import Table

__all__ = ["BadRecord", "IllegalAction", "Table", "make_bot"]

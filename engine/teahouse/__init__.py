"""Tichu, Taisen Mahjong and Tiar: exact rules, records and bots."""

from .errors import BadRecord, IllegalAction
from .registry import make_bot
from .table import Table

__all__ = ["BadRecord", "IllegalAction", "Table", "make_bot"]

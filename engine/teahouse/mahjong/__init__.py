"""Taisen Mahjong: the first complete hand wins."""

from .distance import shanten

__all__ = ["shanten"]

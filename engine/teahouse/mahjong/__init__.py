"""Taisen Mahjong: the first complete hand wins."""

from ..tiles.distance import shanten

__all__ = ["shanten"]

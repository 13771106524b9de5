"""Coaching mahjong: the expert's own estimate of the chance to finish first."""

from .adviser import MahjongAdviser

ADVISER = MahjongAdviser

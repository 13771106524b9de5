"""Coaching Tichu."""

from .adviser import TichuAdviser

ADVISER = TichuAdviser

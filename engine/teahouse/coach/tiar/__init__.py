"""Coaching Tiar: the expert's playouts, counted in score cards against the other seats."""

from .adviser import TiarAdviser

ADVISER = TiarAdviser

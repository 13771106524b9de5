"""Hints and reviews for any game. The coach sees a view, and so only what the seat could know."""

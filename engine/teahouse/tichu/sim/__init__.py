"""A fast, mutable Tichu for search. A test holds it equal to the rules."""

"""Reading other programs' logs of Tichu."""

"""Tiar: each seat bids the exact number of tricks that it will take."""

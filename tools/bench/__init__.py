"""Benchmarks. Run one as `python -m tools.bench.NAME`; docs/figures.md has their results."""

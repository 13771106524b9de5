"""Writes the files that are made from others: python -m tools.generate"""

from .outputs import OUTPUTS

for path, make in OUTPUTS.items():
    path.write_text(make(), "utf-8", newline="\n")

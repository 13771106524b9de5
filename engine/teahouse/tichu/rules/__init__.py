"""The rules of Tichu, as pure functions over an immutable state."""

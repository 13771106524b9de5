"""A seeded random visitor, who uses the whole site and checks after every step that it holds.

A new feature adds its steps to `actions.ACTIONS`, and its promises to `checks.CHECKS`.
"""

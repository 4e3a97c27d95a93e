"""Checks, and the help that they can get."""

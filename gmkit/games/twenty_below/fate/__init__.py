"""Fate Tokens and Kotodama."""

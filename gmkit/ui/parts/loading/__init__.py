"""Bringing people to the table."""

"""Greenland's encounter files."""

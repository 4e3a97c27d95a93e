"""KULT's encounter files."""

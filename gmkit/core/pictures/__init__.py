"""Portraits, and the pictures and passages that the GM shows to players."""

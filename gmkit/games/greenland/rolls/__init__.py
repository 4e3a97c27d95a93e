"""Pools of d6, and their exact odds."""

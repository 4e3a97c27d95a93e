"""Changing the foes until a fight costs what it is meant to, or plays like a band."""

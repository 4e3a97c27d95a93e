"""The table: the one path by which a game changes, and the campaign folder that keeps it."""

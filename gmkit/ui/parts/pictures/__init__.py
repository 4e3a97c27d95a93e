"""What the GM shows to the players."""

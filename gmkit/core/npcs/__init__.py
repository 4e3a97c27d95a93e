"""What a game needs to make NPCs: kinds and options, names and word lists."""

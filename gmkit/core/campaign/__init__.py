"""What outlasts an evening in every game: the people met, XP and recaps."""

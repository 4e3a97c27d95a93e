"""Scenes in any game: the GM's notes, their clues, the clocks and tonight's line-up."""

"""Initiative, Action Brackets and rounds."""

"""The open scene beside the roster, and the sheet that lines up the evening."""

"""A seat as its phone shows it."""

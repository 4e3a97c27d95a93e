"""What Prep shows for Greenland."""

"""The command line, and serving the panels through Voilà."""

"""`python -m gmkit` is the `gmkit` command."""

from gmkit.app.cli import main

main()

"""The games: each a package of rules, state and actions that knows nothing of the others."""

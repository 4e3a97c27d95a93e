"""Loading an encounter: what it would do to the table, and doing it."""

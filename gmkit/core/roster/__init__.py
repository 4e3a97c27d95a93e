"""Who is at the table, and the changes to that which are the same in every game."""

"""What can happen at a 20 Below table, one module a subject."""

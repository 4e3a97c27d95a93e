"""The panels: views of a table that draw it and report what the GM wants."""

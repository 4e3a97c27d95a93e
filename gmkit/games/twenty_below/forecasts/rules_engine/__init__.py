"""The referee: fights played one at a time, by the rules of the table itself."""

"""Teaching gmkit what a Gift or an Advantage does, and showing what the GM's book says of it."""

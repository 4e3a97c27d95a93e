"""Each panel alone, with its traits, for a notebook cell or a screen of the GM's own."""

"""What every game's roster shares."""

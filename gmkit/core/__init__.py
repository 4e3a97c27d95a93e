"""What every game and every layer shares: dice, errors, the roster, outcomes and the Game record."""

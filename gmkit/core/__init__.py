"""What every game and every layer shares: dice, errors, actions, events, modifiers and the Game record."""

"""What everyone in a forecast chooses to do. Both engines follow it."""

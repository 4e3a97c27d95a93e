"""A character: the sheet, gear, Vitals and rests."""

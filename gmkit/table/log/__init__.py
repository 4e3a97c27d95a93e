"""The log: how it is stored, searched, parted into evenings and exported."""

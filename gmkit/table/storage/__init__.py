"""The campaign's database: its file, each game's records, their snapshots, and backups."""

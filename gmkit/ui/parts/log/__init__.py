"""The log's panel."""

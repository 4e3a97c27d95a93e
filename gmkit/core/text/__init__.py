"""Matching, searching and escaping text, and the rules as topics."""

"""Scenes and the spotlight."""

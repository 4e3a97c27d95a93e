"""20 Below's encounter files, and the official tools' JSON."""

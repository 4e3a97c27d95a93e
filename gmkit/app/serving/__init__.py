"""The work of `gmkit serve`: choosing ports and tokens, and starting and stopping both servers."""

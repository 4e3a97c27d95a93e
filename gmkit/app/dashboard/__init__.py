"""The Voilà server of the GM's dashboard, and its kernels."""

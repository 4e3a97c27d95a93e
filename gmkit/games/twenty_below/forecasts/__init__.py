"""How a fight will go. The modules that need NumPy are imported only once a forecast is run."""

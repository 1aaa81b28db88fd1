"""What to build: typed settings, read from flags, recipes and hand lists."""

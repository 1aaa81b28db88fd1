"""What real players do: the measured table of folds, its fit to a player's hands, and `typical`."""

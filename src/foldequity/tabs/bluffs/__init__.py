"""The Bluffs tab: the folds that each hand of your range needs."""

"""The parts of the Range tab that a player sees."""

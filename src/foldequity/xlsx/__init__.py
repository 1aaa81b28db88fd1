"""Writing, reading and recalculating .xlsx files."""

"""One module a tab. Each turns part of a recipe into document data."""

"""The Range tab and its workings: exact equity from typed cards. docs/ranges.md gives the method."""

"""What the tabs share: formulas, checks and pieces of layout."""

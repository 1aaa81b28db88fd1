__version__ = "3.0.0"

# Raise these when a saved file would be read differently, and add a tested migration.
WORKBOOK_FORMAT = 5
RECIPE_FORMAT = 2

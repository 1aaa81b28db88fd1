__version__ = "1.0.0"

# Raise these when a saved file would be read differently, and add a tested migration.
WORKBOOK_FORMAT = 2
RECIPE_FORMAT = 1

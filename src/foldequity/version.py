__version__ = "2.1.0"

# Raise these when a saved file would be read differently, and add a tested migration.
WORKBOOK_FORMAT = 4
RECIPE_FORMAT = 1

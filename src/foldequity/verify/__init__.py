"""Checking a workbook's formulas against the core."""

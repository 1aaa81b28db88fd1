"""Hand lists: spots from CSV, TSV, .xlsx or the Hands tab of a workbook."""

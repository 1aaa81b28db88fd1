"""A workbook as plain data. The .xlsx file and the Google Sheet are both made from it."""

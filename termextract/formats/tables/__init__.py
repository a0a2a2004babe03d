"""Spreadsheets and delimited text as tables: their headers, columns, cells and statuses."""

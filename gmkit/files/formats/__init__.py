"""The forms that rows come in: CSV, workbooks, JSON, Markdown tables and DataFrames, and the grid that they share."""

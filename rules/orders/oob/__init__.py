"""Reads an order of battle from the rows of a spreadsheet, and lays one out as rows."""

"""One module for each service or app whose recipes come as JSON objects or spreadsheet rows.

Each has `recognises(record)` and `read(record)`, and `SUFFIXES` if its files have their own.
A new one is found automatically.
"""

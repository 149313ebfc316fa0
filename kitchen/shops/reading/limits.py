"""How large a price list may be. A big supermarket lists about 50,000 products."""

FILE_BYTES = 50_000_000
UNPACKED_BYTES = 60_000_000  # of a workbook
ROWS = 150_000
COLUMNS = 200
LINE_CHARACTERS = 100_000
NAME_CHARACTERS = 300
ROWS_ABOVE_HEADER = 30

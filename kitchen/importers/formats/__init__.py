"""One module for each kind of file, with `SUFFIXES`, `LIMIT_BYTES` and `read(document)`. Found automatically."""

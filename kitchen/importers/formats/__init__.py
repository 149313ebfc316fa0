"""One module for each kind of file, with its `SUFFIXES` and `read(document)`. A new one is found automatically."""

"""Reads what a cook says about who avoids what. The text comes in lower case, with no contractions."""

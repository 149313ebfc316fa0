"""The kitchen screen: a web page that shows the one state, and calls the same tools as the voice."""

"""What recipes written by hand have in common, in Markdown, plain text or Cooklang."""

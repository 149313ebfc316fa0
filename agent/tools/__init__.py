"""The tools, one module a subject, each with its sentences in a YAML file of the same name."""

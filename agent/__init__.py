"""Words in, words out: the conversation, two planners and the tools."""

"""The offline planner: a grammar for slots, embeddings for paraphrase."""

"""Whisper's encoder and decoder: on the processor by ONNX Runtime, and on a GPU by CTranslate2."""

"""The models that Sous runs, fetched once into a cache that every household on the account shares."""

from pathlib import Path

import platformdirs

CACHE = platformdirs.user_cache_path("sous", appauthor=False)


def minilm_folder() -> Path:
    folder = CACHE / "all-MiniLM-L6-v2"
    for name in ("tokenizer.json", "onnx/model_quantized.onnx"):
        if not (folder / name).exists():
            from huggingface_hub import hf_hub_download

            hf_hub_download("Xenova/all-MiniLM-L6-v2", name, local_dir=folder)
    return folder

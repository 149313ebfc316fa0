"""A CTranslate2 Whisper model, written out once for ONNX Runtime.

CTranslate2 runs a whole search by itself, so nothing can steer it. And its threads spin as they wait for each other,
so that it is slower with two than with one whenever the voice is being made beside it.
"""

from pathlib import Path

import numpy as np

from voice.hearing.networks.graph import Graph
from voice.hearing.networks.weights import read_weights


def rewrite(model: Path, folder: Path) -> None:
    """`model` is CTranslate2's model.bin."""
    encoder, decoder = read_weights(model, "encoder"), read_weights(model, "decoder")
    _write_encoder(Graph(encoder), folder / "encoder.onnx")
    _write_attending(Graph(decoder), folder / "attending.onnx")
    _write_step(Graph(decoder), folder / "step.onnx")
    np.save(folder / "tokens.npy", Graph(decoder).weight("embeddings").astype(np.float16))
    for name, weights in (("moments", encoder), ("positions", decoder)):
        np.save(folder / f"{name}.npy", weights["position_encodings/encodings"].astype(np.float32))


def _write_encoder(graph: Graph, file: Path) -> None:
    state = graph.input("mel", [1, graph.weight("conv1").shape[1], None])
    for stride, name in enumerate(("conv1", "conv2"), 1):
        filters = graph.constant(graph.weight(name)), graph.floats(f"{name}/bias")
        state = graph.node("Gelu", graph.node("Conv", state, *filters, pads=[1, 1], strides=[stride]))
    state = graph.node("Add", graph.node("Transpose", state, perm=[0, 2, 1]), graph.input("moments", [None] * 2))
    for layer in graph.layers:
        state, *_ = _self_attention(graph, state, layer)
        state = _feed_forward(graph, state, layer)
    graph.save(file, [graph.norm(state, "layer_norm")])


def _write_attending(graph: Graph, file: Path) -> None:
    """From the encoder's rows to the keys and values that each layer of the decoder attends to."""
    rows = graph.input("rows", [None] * 3)
    by_head = graph.constant(np.array([1, -1, graph.heads, graph.width // graph.heads]))
    both = (graph.linear(rows, f"{layer}/attention/linear_1") for layer in graph.layers)
    halves = [graph.node("Reshape", half, by_head) for each in both for half in graph.split(each, 2)]
    graph.save(file, [graph.node("Transpose", half, perm=[0, 2, 1, 3]) for half in halves])


def _write_step(graph: Graph, file: Path) -> None:
    """From new tokens, each seeing the others that the mask allows, to the logits of what follows those asked about."""
    state, mask = graph.input("tokens", [None] * 3), graph.input("mask", [None] * 4)
    asked, kept = graph.input("asked", [None], "int64"), []
    for index, layer in enumerate(graph.layers):
        past, sound = (
            [graph.input(f"{name}{2 * index + half}", [None] * 4) for half in (0, 1)] for name in ("past", "sound")
        )
        state, *present = _self_attention(graph, state, layer, "", "", mask, *past)
        kept += present
        query = graph.linear(graph.norm(state, f"{layer}/attention/layer_norm"), f"{layer}/attention/linear_0")
        (attended,) = graph.attention(1, query, *sound)
        state = graph.node("Add", state, graph.linear(attended, f"{layer}/attention/linear_2"))
        state = _feed_forward(graph, state, layer)
    answered = graph.norm(graph.node("Gather", state, asked, axis=1), "layer_norm")
    graph.save(file, [graph.linear(answered, "embeddings"), *kept])


def _self_attention(graph: Graph, state: str, layer: str, *memory: str) -> list[str]:
    """The new state and, given those of earlier tokens, all the keys and values."""
    name = f"{layer}/self_attention"
    thirds = graph.split(graph.linear(graph.norm(state, f"{name}/layer_norm"), f"{name}/linear_0"), 3)
    attended, *present = graph.attention(3 if memory else 1, *thirds, *memory)
    return [graph.node("Add", state, graph.linear(attended, f"{name}/linear_1")), *present]


def _feed_forward(graph: Graph, state: str, layer: str) -> str:
    widened = graph.linear(graph.norm(state, f"{layer}/ffn/layer_norm"), f"{layer}/ffn/linear_0")
    return graph.node("Add", state, graph.linear(graph.node("Gelu", widened), f"{layer}/ffn/linear_1"))

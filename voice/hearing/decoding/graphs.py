"""Whisper's decoder, written out once for ONNX Runtime.

CTranslate2 runs a whole search by itself, so nothing can steer it, and it takes three times as long over each token.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray

from voice.hearing.decoding.weights import Weights, decoder_weights


def write_decoder(model: Path, folder: Path) -> None:
    """`model` is CTranslate2's model.bin."""
    weights = decoder_weights(model)
    _write_sound_graph(_Graph(weights), folder / "sound.onnx")
    _write_step_graph(_Graph(weights), folder / "step.onnx")
    np.save(folder / "tokens.npy", _matrix(weights, "embeddings").astype(np.float16))
    np.save(folder / "positions.npy", weights["position_encodings/encodings"].astype(np.float32))


def _write_sound_graph(graph: _Graph, file: Path) -> None:
    """From the encoder's rows to the keys and values that each layer attends to."""
    rows, by_head = graph.input("rows", 3), graph.constant(np.array([1, -1, graph.heads, graph.width // graph.heads]))
    halves = [
        half for layer in graph.layers for half in graph.split(graph.linear(rows, f"{layer}/attention/linear_1"), 2)
    ]
    graph.save(
        file, [graph.node("Transpose", graph.node("Reshape", half, by_head), perm=[0, 2, 1, 3]) for half in halves]
    )


def _write_step_graph(graph: _Graph, file: Path) -> None:
    """From new tokens, each seeing the others that the mask allows, to the logits of what follows those asked about."""
    state, mask, asked = graph.input("tokens", 3), graph.input("mask", 4), graph.input("asked", 1, "int64")
    kept = []
    for index, layer in enumerate(graph.layers):
        own, heard, last = (f"{layer}/{part}" for part in ("self_attention", "attention", "ffn"))
        past, sound = ([graph.input(f"{name}{2 * index + half}", 4) for half in (0, 1)] for name in ("past", "sound"))
        query, keys, values = graph.split(graph.linear(graph.norm(state, f"{own}/layer_norm"), f"{own}/linear_0"), 3)
        attended, *present = graph.attention(3, query, keys, values, "", "", mask, *past)
        kept += present
        state = graph.node("Add", state, graph.linear(attended, f"{own}/linear_1"))
        query = graph.linear(graph.norm(state, f"{heard}/layer_norm"), f"{heard}/linear_0")
        (attended,) = graph.attention(1, query, *sound)
        state = graph.node("Add", state, graph.linear(attended, f"{heard}/linear_2"))
        widened = graph.node("Gelu", graph.linear(graph.norm(state, f"{last}/layer_norm"), f"{last}/linear_0"))
        state = graph.node("Add", state, graph.linear(widened, f"{last}/linear_1"))
    answered = graph.norm(graph.node("Gather", state, asked, axis=1), "layer_norm")
    graph.save(file, [graph.linear(answered, "embeddings"), *kept])


class _Graph:
    def __init__(self, weights: Weights) -> None:
        self._weights, self._graph = weights, onnx.GraphProto(name="decoder")
        self.heads, self.width = int(weights["num_heads"]), len(weights["layer_norm/beta"])
        self.layers = [
            f"layer_{index}" for index in range(sum(name.endswith("ffn/layer_norm/beta") for name in weights))
        ]

    def input(self, name: str, rank: int, kind: str = "float32") -> str:
        code = onnx.helper.np_dtype_to_tensor_dtype(np.dtype(kind))
        self._graph.input.append(onnx.helper.make_tensor_value_info(name, code, [None] * rank))
        return name

    def constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self._graph.initializer)}"
        self._graph.initializer.append(onnx.numpy_helper.from_array(value, name))
        return name

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        return self._nodes(1, operator, *inputs, **attributes)[0]

    def split(self, value: str, parts: int) -> list[str]:
        return self._nodes(parts, "Split", value, axis=-1, num_outputs=parts)

    def attention(self, outputs: int, *inputs: str) -> list[str]:
        return self._nodes(outputs, "MultiHeadAttention", *inputs, domain="com.microsoft", num_heads=self.heads)

    def norm(self, value: str, name: str) -> str:
        return self.node("LayerNormalization", value, self._floats(f"{name}/gamma"), self._floats(f"{name}/beta"))

    def linear(self, value: str, name: str) -> str:
        matrix = _matrix(self._weights, name)
        scales = np.abs(matrix).max(axis=1).clip(1e-9) / 127
        stored = self.constant((matrix.T / scales).round().astype(np.int8)), self.constant(scales)
        bias = self._floats(f"{name}/bias") if f"{name}/bias" in self._weights else ""
        return self.node("DynamicQuantizeMatMul", value, *stored, "", bias, domain="com.microsoft")

    def save(self, file: Path, outputs: list[str]) -> None:
        self._graph.output.extend(
            onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in outputs
        )
        operators = [onnx.helper.make_opsetid("", 20), onnx.helper.make_opsetid("com.microsoft", 1)]
        model = onnx.helper.make_model(self._graph, opset_imports=operators, ir_version=10)
        onnx.save(model, file, save_as_external_data=True, location=f"{file.stem}.weights")

    def _floats(self, name: str) -> str:
        return self.constant(self._weights[name].astype(np.float32))

    def _nodes(self, count: int, operator: str, *inputs: str, **attributes: Any) -> list[str]:
        outputs = [f"value{len(self._graph.node)}_{index}" for index in range(count)]
        self._graph.node.append(onnx.helper.make_node(operator, inputs, outputs, **attributes))
        return outputs


def _matrix(weights: Weights, name: str) -> NDArray[np.float32]:
    """Whatever precision it was stored in."""
    scales = np.reshape(weights.get(f"{name}/weight_scale", np.float32(1)), (-1, 1))
    return np.asarray(weights[f"{name}/weight"] / scales, np.float32)

"""An ONNX graph, built from the layers that Whisper is made of."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray

from voice.hearing.networks.weights import Weights


class Graph:
    def __init__(self, weights: Weights) -> None:
        self._weights, self._graph = weights, onnx.GraphProto(name="whisper")
        self.heads, self.width = int(weights["num_heads"]), len(weights["layer_norm/beta"])
        self.layers = [
            f"layer_{index}" for index in range(sum(name.endswith("ffn/layer_norm/beta") for name in weights))
        ]

    def input(self, name: str, shape: list[int | None], kind: str = "float32") -> str:
        code = onnx.helper.np_dtype_to_tensor_dtype(np.dtype(kind))
        self._graph.input.append(onnx.helper.make_tensor_value_info(name, code, shape))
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
        return self.node("LayerNormalization", value, self.floats(f"{name}/gamma"), self.floats(f"{name}/beta"))

    def linear(self, value: str, name: str) -> str:
        """In eight bits. Each row is brought to one size first, or the largest would leave the rest no precision."""
        matrix = self.weight(name)
        scales = np.abs(matrix).max(axis=1).clip(1e-9) / 127
        stored = self.constant((matrix.T / scales).round().astype(np.int8)), self.constant(scales)
        peaks = self.node("ReduceMax", self.node("Abs", value), self.constant(np.array([-1])))
        product = self.node("DynamicQuantizeMatMul", self.node("Div", value, peaks), *stored, domain="com.microsoft")
        result = self.node("Mul", product, peaks)
        return self.node("Add", result, self.floats(f"{name}/bias")) if f"{name}/bias" in self._weights else result

    def weight(self, name: str) -> NDArray[np.float32]:
        """Whatever precision it was stored in."""
        stored, scales = self._weights[f"{name}/weight"], self._weights.get(f"{name}/weight_scale", np.float32(1))
        return np.asarray((stored.T / scales).T, np.float32)

    def save(self, file: Path, outputs: list[str]) -> None:
        self._graph.output.extend(
            onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in outputs
        )
        operators = [onnx.helper.make_opsetid("", 20), onnx.helper.make_opsetid("com.microsoft", 1)]
        model = onnx.helper.make_model(self._graph, opset_imports=operators, ir_version=10)
        onnx.save(model, file, save_as_external_data=True, location=f"{file.stem}.weights")

    def floats(self, name: str) -> str:
        return self.constant(self._weights[name].astype(np.float32))

    def _nodes(self, count: int, operator: str, *inputs: str, **attributes: Any) -> list[str]:
        outputs = [f"value{len(self._graph.node)}_{index}" for index in range(count)]
        self._graph.node.append(onnx.helper.make_node(operator, inputs, outputs, **attributes))
        return outputs

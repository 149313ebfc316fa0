"""A Piper voice, cut in two where its plan of a sentence is turned into sound.

The second half takes three quarters of the time, and can be run on the start of a sentence alone.
"""

import shutil
from pathlib import Path

import onnx
import onnxruntime

VOCODER_WEIGHT = "dec.conv_pre.weight"


def halve(voice: Path, folder: Path) -> None:
    model = onnx.load(voice)
    plan = next(node.input[0] for node in model.graph.node if VOCODER_WEIGHT in node.input)
    model.graph.value_info.append(onnx.helper.make_tensor_value_info(plan, onnx.TensorProto.FLOAT, [1, None, None]))
    inputs, extractor = [each.name for each in model.graph.input], onnx.utils.Extractor(model)
    speaker = [name for name in inputs if name == "sid"]
    _save(extractor.extract_model(inputs, [plan]), folder / "planning.onnx")
    _save(extractor.extract_model([plan, *speaker], [model.graph.output[0].name]), folder / "sounding.onnx")
    shutil.copyfile(f"{voice}.json", folder / "config.json")


def _save(half: onnx.ModelProto, file: Path) -> None:
    """With its constants folded, it loads in half the time."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(file)
    onnxruntime.InferenceSession(half.SerializeToString(), options, ["CPUExecutionProvider"])

"""A Piper voice, cut in two where its plan of a sentence is turned into sound.

The second half takes three quarters of the time, and can be run on the start of a sentence alone.
"""

import copy
import shutil
from pathlib import Path

import onnx
import onnxruntime

VOCODER_WEIGHT = "dec.conv_pre.weight"
ROW = "axis_of_rows"


def halve(voice: Path, folder: Path) -> None:
    model = onnx.load(voice)
    plan = next(node.input[0] for node in model.graph.node if VOCODER_WEIGHT in node.input)
    model.graph.value_info.append(onnx.helper.make_tensor_value_info(plan, onnx.TensorProto.FLOAT, [1, None, None]))
    inputs, extractor = [each.name for each in model.graph.input], onnx.utils.Extractor(model)
    speaker = [name for name in inputs if name == "sid"]
    _save(extractor.extract_model(inputs, [plan]), folder / "planning.onnx")
    sounding = extractor.extract_model([plan, *speaker], [model.graph.output[0].name])
    _convolve_as_pictures(sounding.graph)
    _save(sounding, folder / "sounding.onnx")
    shutil.copyfile(f"{voice}.json", folder / "config.json")


def _convolve_as_pictures(graph: onnx.GraphProto) -> None:
    """Sound as a picture one row high, for which ONNX Runtime has kernels that are a sixth faster."""
    weights, nodes = {each.name: each for each in graph.initializer}, []
    graph.initializer.append(onnx.helper.make_tensor(ROW, onnx.TensorProto.INT64, [1], [2]))
    for node in map(copy.deepcopy, graph.node):
        if node.op_type != "Conv":
            nodes.append(node)
            continue
        weights[node.input[1]].dims.insert(2, 1)
        for attribute in (each for each in node.attribute if each.ints):
            sizes = attribute.ints
            sizes[:] = [0, sizes[0], 0, sizes[1]] if attribute.name == "pads" else [1, *sizes]
        sound, result = node.input[0], node.output[0]
        node.input[0], node.output[0] = f"{result}/before", f"{result}/after"
        nodes.append(onnx.helper.make_node("Unsqueeze", [sound, ROW], [node.input[0]]))
        nodes += [node, onnx.helper.make_node("Squeeze", [node.output[0], ROW], [result])]
    del graph.node[:], graph.value_info[:]
    graph.node.extend(nodes)


def _save(half: onnx.ModelProto, file: Path) -> None:
    """With its constants folded, it loads in half the time."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(file)
    onnxruntime.InferenceSession(half.SerializeToString(), options, ["CPUExecutionProvider"])

"""The weights in a CTranslate2 model file, which that library writes but offers no way to read."""

import struct
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

TYPES = ("float32", "int8", "int16", "int32", "float16")  # in the order of the file's codes

Weights = dict[str, NDArray[Any]]


def read_weights(model: Path, part: str) -> Weights:
    """`part` is "encoder" or "decoder"."""
    weights: Weights = {}
    with model.open("rb") as file:
        _version, _kind, _revision = _number(file, "I"), _name(file), _number(file, "I")
        for _ in range(_number(file, "I")):
            name = _name(file)
            shape = tuple(_number(file, "I") for _ in range(_number(file, "B")))
            kind, size = TYPES[_number(file, "B")], _number(file, "I")
            data = file.read(size)
            if name.startswith(part):
                weights[name.removeprefix(f"{part}/")] = np.frombuffer(data, kind).reshape(shape)
    return weights


def _number(file: BinaryIO, code: str) -> int:
    return int(struct.unpack(code, file.read(struct.calcsize(code)))[0])


def _name(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()

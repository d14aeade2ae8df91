"""Writes files for Tutti to load, and checks those that it saves. numpy_test.go has the same arrays."""

import io
import itertools
import math
import os
import sys
import warnings
import zipfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.lib import format as npy

SHAPES = {"scalar": (), "empty": (0, 3), "line": (7,), "cube": (4, 5, 6)}
SCALARS = "bool int8 int16 int32 int64 uint8 uint16 uint32 uint64 float32 float64 complex64 complex128".split()
TYPES = {name: np.dtype(name) for name in SCALARS} | {
    "matrix": np.dtype(("i4", (2, 3))),
    "record": np.dtype([("ID", "i2"), ("mass", "f8"), ("Pos", "f4", (3,)), ("Spin", [("Up", "?"), ("Z", "c8")], (2,)), ("Größe", "u1")]),
    "greek": np.dtype([("Δ", "f4"), ("None", "i8", (0,)), ("Empty", [])]),
}


def values(dtype: np.dtype, index: np.ndarray) -> np.ndarray:
    """The elements at some indexes. Each item of a subarray has an index of its own."""
    if dtype.subdtype:
        count = math.prod(dtype.shape)
        return values(dtype.base, np.add.outer(index * count, np.arange(count).reshape(dtype.shape)))
    if dtype.names is not None:
        array = np.zeros(index.shape, dtype)
        for name in dtype.names:
            array[name] = values(dtype[name], index)
        return array
    flat = index.reshape(-1)
    by_kind = {"b": flat % 3 == 0, "f": flat / 2 - 3, "c": flat / 2 - 3 + 1j * flat}
    return by_kind.get(dtype.kind, flat.astype("u8") * np.uint64(0x9E3779B97F4A7C15)).astype(dtype).reshape(index.shape)


def arrays(dtype: np.dtype) -> dict[str, np.ndarray]:
    return {name: values(dtype, np.arange(math.prod(shape)).reshape(shape)) for name, shape in SHAPES.items()}


def rearranged(dtype: np.dtype) -> np.dtype:
    """A dtype that is aligned as a C struct is, with its fields in reverse and titled."""
    if dtype.subdtype:
        return np.dtype((rearranged(dtype.base), dtype.shape))
    if dtype.names is None:
        return dtype
    return np.dtype([((f"it's \"{name}\"\n", name), rearranged(dtype[name])) for name in reversed(dtype.names)], align=True)


def write(folder: Path) -> None:
    warnings.simplefilter("ignore")  # about the versions that old NumPy cannot read
    others = {"text": np.array(["a", "bc"]), "times": np.zeros(2, "M8[25us]"), "half": np.zeros(2, "f2"), "objects": np.array([{}, None])}
    for name, plain in TYPES.items():
        layouts = {"packed": plain, "aligned": rearranged(plain)} if plain.names else {"packed": plain}
        for (layout, dtype), endian, order in itertools.product(layouts.items(), ["little", "big"], "CF"):
            ordered = {key: np.asarray(a, order=order) for key, a in arrays(dtype.newbyteorder(endian)).items()}
            stem = folder / f"{name}-{layout}-{endian}-{order}"
            np.savez(f"{stem}.npz", **others, **ordered)
            np.savez_compressed(f"{stem}-compressed.npz", **others, **ordered)
            np.save(f"{stem}.npy", ordered["cube"])
        for major in [3] if name == "greek" else [1, 2, 3]:
            with open(folder / f"{name}-version-{major}.npy", "wb") as file:
                npy.write_array(file, arrays(plain)["cube"], version=(major, 0))


def assert_same(got: np.ndarray, want: np.ndarray, what: str) -> None:
    assert (got.dtype, got.shape, got.tobytes()) == (want.dtype, want.shape, want.tobytes()), f"{what}: got {got!r}, want {want!r}"


def check(folder: Path) -> None:
    for name, dtype in TYPES.items():
        want = arrays(dtype)
        with np.load(folder / f"{name}.npz") as got, zipfile.ZipFile(folder / f"{name}.npz") as archive:
            assert got.files == list(want) and archive.testzip() is None, name
            for key in want:
                assert_same(got[key], want[key], f"{name}, {key}")
        single = folder / f"{name}.npy"
        assert_same(np.load(single, mmap_mode="r"), want["cube"], single.name)
        if str(dtype).isascii():
            np.save(own := io.BytesIO(), want["cube"])
            assert own.getvalue() == single.read_bytes(), f"{single.name} is not what np.save writes"
    assert np.load(folder / "nothing.npz").files == []
    assert {key: int(a) for key, a in np.load(folder / "names.npz").items()} == {"温度": 0, "a/b.c": 1, "../ x": 2, "file": 3, "u.npy": 4}


def rewrite_large(file: Path) -> None:
    with np.load(file) as got:
        u, step = got["u"], got["step"]
    assert u.nbytes > 1 << 32 and step == 7
    for i, plane in enumerate(u):
        assert np.array_equal(plane.reshape(-1), np.arange(i * plane.size, (i + 1) * plane.size)), f"plane {i}"
    os.remove(file)
    np.savez(file, u=u, step=step + 1)


COMMANDS: dict[str, Callable[[Path], None]] = {"write": write, "check": check, "rewrite-large": rewrite_large}
COMMANDS[sys.argv[1]](Path(sys.argv[2]))

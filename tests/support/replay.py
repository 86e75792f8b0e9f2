"""Replay an export on the real runtimes, reading it as TFLite's and ONNX's harnesses do."""

import re
from pathlib import Path

import numpy as np
import onnx
from ai_edge_litert.interpreter import Interpreter, OpResolverType


def parse_message(tokens):
    """The fields of a `_tests.txt`, as a list of names with their text or their own fields."""
    fields = []
    for name in tokens:
        if name == "}":
            break
        fields.append((name, parse_message(tokens) if next(tokens) == "{" else next(tokens).strip('"')))
    return fields


def parse_tests(path):
    return parse_message(iter(re.findall(r'"[^"]*"|[{}:]|[^\s{}:"]+', path.read_text())))


def entries(message, field):
    return {dict(entry)["key"]: dict(entry)["value"] for name, entry in message if name == field}


def numbers(text, dtype):
    read = int if np.dtype(dtype).kind in "iub" else float
    return np.array([read(word) for word in text.split(",") if word], dtype)


def stored(text, detail):
    """An expected output as its tensor holds it. The driver takes some for real numbers."""
    scales, zero_points = (detail["quantization_parameters"][key] for key in ("scales", "zero_points"))
    if len(scales) != 1 or detail["dtype"] == np.uint8:
        return numbers(text, detail["dtype"])
    return np.rint(numbers(text, np.float32) / np.float64(scales[0]) + zero_points[0]).astype(detail["dtype"])


def replay_tflite(out, name):
    """The inputs, the expected values and the runtime's outputs of each invocation."""
    (field, model), *steps = parse_tests(out / f"{name}_tests.txt")
    assert field == "load_model"
    resolver = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    runner = Interpreter(str(out / model), experimental_op_resolver_type=resolver).get_signature_runner(
        "serving_default"
    )
    dtypes = {key: detail["dtype"] for key, detail in runner.get_input_details().items()}
    details = runner.get_output_details()
    expected_shapes = {}
    for step, message in steps:
        if step == "reshape":
            shapes = {key: numbers(text, int) for key, text in entries(message, "input").items()}
            continue
        fed = {key: numbers(text, dtypes[key]).reshape(shapes[key]) for key, text in entries(message, "input").items()}
        got, wanted = runner(**fed), entries(message, "output")
        assert wanted.keys() == got.keys()
        # The driver keeps an expected shape to the end of the file, and refuses another.
        assert expected_shapes.keys().isdisjoint(entries(message, "output_shape"))
        expected_shapes |= entries(message, "output_shape")
        assert all(got[key].shape == tuple(numbers(text, int)) for key, text in expected_shapes.items())
        yield fed, [stored(text, details[key]) for key, text in wanted.items()], [got[key] for key in wanted]
    assert expected_shapes.keys() == details.keys()


def tensors(folder, stem):
    count = len(list(folder.glob(f"{stem}_*.pb")))
    return [onnx.numpy_helper.to_array(onnx.load_tensor(folder / f"{stem}_{index}.pb")) for index in range(count)]


def replay_onnx(out, name):
    """The inputs, the expected values and the runtime's outputs of each data set."""
    import onnxruntime

    model = str(Path(out, name, "model.onnx"))
    onnx.checker.check_model(model, full_check=True)
    session = onnxruntime.InferenceSession(model, providers=["CPUExecutionProvider"])
    for number in range(len(list(Path(out, name).glob("test_data_set*")))):
        folder = Path(out, name, f"test_data_set_{number}")
        fed = dict(zip([tensor.name for tensor in session.get_inputs()], tensors(folder, "input"), strict=True))
        yield fed, tensors(folder, "output"), session.run(None, fed)


def assert_replays(case, replayed):
    """The files hold the case's values bit for bit, and the runtime computes from them what the case accepts."""
    for run, (fed, expected, outputs) in zip(case.runs, replayed, strict=True):
        assert list(fed) == [name for name, spec in case.work.inputs.items() if spec.value is None]
        assert all(array.shape == run.inputs[name].shape for name, array in fed.items())
        originals = [*map(run.inputs.get, fed), *run.expected]
        for read, original in zip([*fed.values(), *expected], originals, strict=True):
            read, original = read.ravel(), original.ravel()
            assert read.dtype == original.dtype
            assert np.array_equal(read != read, original != original)
            assert read[read == read].tobytes() == original[original == original].tobytes()
        assert run.check(outputs) is None, case.id

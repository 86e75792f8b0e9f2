"""Print the CPU seconds that TensorFlow takes to compute and convert one conv2d case of an archive.

The steps are those of TFLite's zip-test generator (`tensorflow/lite/testing`): build a graph, run it in a session, save
it as a SavedModel, and convert that.
"""

import random
import sys
import time

import tensorflow as tf

import opcert
from opcert_core.dtypes import Array


def compute_and_convert(case: opcert.Case, folder: str) -> Array:
    node, data, v1 = case.node, case.runs[0].inputs, tf.compat.v1
    assert node is not None
    with tf.Graph().as_default(), v1.Session() as session:
        fed = {name: v1.placeholder(tf.float32, x.shape) for name, x in node.inputs.items() if x.value is None}
        x, weights = (data | fed).values()
        y = tf.nn.conv2d(x, weights, **{name: node.attrs[name] for name in ("strides", "padding", "dilations")})
        result: Array = session.run(y, {placeholder: data[name] for name, placeholder in fed.items()})
        v1.saved_model.simple_save(session, folder, fed, {"y": y})
    tf.lite.TFLiteConverter.from_saved_model(folder).convert()
    return result


def main(archive: str, count: str) -> None:
    first, *cases = random.Random(0).sample(list(opcert.load(archive)), int(count) + 1)
    compute_and_convert(first, "first")
    started = time.process_time()
    results = [compute_and_convert(case, str(number)) for number, case in enumerate(cases)]
    print((time.process_time() - started) / len(cases))
    for case, result in zip(cases, results, strict=True):
        if mismatch := case.runs[0].check([result]):
            sys.exit(f"TensorFlow computed something else than {case.id}: {mismatch}")


if __name__ == "__main__":
    main(*sys.argv[1:])

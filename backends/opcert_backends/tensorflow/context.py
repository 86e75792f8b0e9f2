"""The settings that TensorFlow keeps for a whole process."""

import tensorflow as tf

import opcert


def configure_context(threads: int) -> None:
    tf.debugging.disable_traceback_filtering()  # the last frame tells TensorFlow's refusals from our mistakes
    try:
        tf.config.set_visible_devices([], "GPU")
        tf.config.threading.set_intra_op_parallelism_threads(threads)
        tf.config.threading.set_inter_op_parallelism_threads(1)
    except RuntimeError as error:
        raise opcert.OpcertError(f"TensorFlow already runs in this process with other settings: {error}") from error

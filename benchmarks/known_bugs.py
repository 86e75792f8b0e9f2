"""Bugs that releases of real runtimes shipped, each with the standard case that exposes it.

A bug is what the runtime's own documentation, or ONNX's, calls wrong. A documented limit or a convention is none.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Release:
    backend: str
    """Also the name of its extra."""
    requirement: str
    companions: tuple[str, ...] = ()
    """Other requirements, for what the release does not pin itself."""


@dataclass(frozen=True)
class Bug:
    release: Release
    what: str
    case: str
    """An id or a glob that starts with its suite. Every case that it matches must fail."""
    symptom: str
    """A regular expression for the failure's detail, so that a failure for another reason does not count."""
    options: tuple[str, ...] = ()
    fixed_in: Release | None = None


ORT_1_17 = Release("onnxruntime", "onnxruntime==1.17.0", ("onnx==1.16.0", "numpy==1.26.4"))
ORT_1_20 = Release("onnxruntime", "onnxruntime==1.20.1")
ORT_1_23 = Release("onnxruntime", "onnxruntime==1.23.2")
ORT_1_26 = Release("onnxruntime", "onnxruntime==1.26.0")
ORT_1_32 = Release("onnxruntime", "onnxruntime==1.32.0")
LITERT_1_2 = Release("litert", "ai-edge-litert==1.2.0")
LITERT_2_4 = Release("litert", "ai-edge-litert==2.4.1")
TENSORFLOW_2_22 = Release("tensorflow", "tensorflow-cpu==2.22.0")
JAX_0_8 = Release("jax", "jax==0.8.1", ("jaxlib==0.8.1",))
JAX_0_10 = Release("jax", "jax==0.10.2", ("jaxlib==0.10.2",))
TORCH_2_13 = Release("torch", "torch==2.13.0")
OPENVINO_2025_4 = Release("openvino", "openvino==2025.4.0")
OPENVINO_2026_5 = Release("openvino", "openvino==2026.5.1")
IREE_3_1 = Release("iree", "iree-base-compiler==3.1.0", ("iree-base-runtime==3.1.0",))
IREE_3_14 = Release("iree", "iree-base-compiler==3.14.0", ("iree-base-runtime==3.14.0",))

BUGS = (
    Bug(
        ORT_1_32,
        "int64 sums go through float64",
        "reduce_values/known_answers/name=sum_beyond_float64",
        "got 9007199254740992, expected 9007199254740993",
    ),
    *(
        Bug(
            release,
            "int64 powers go through float64",
            "pow/known_answers/name=beyond_float64",
            "got 4052555153018976256, expected 4052555153018976267",
        )
        for release in (ORT_1_17, ORT_1_23, ORT_1_32)
    ),
    Bug(
        ORT_1_32,
        "the optimizer makes a float bias an int32, which overflows",
        "contraction_quantized/wide_bias/scheme=int16",
        "got -972, expected -19329",
    ),
    Bug(
        ORT_1_32,
        "a fused Gemm ignores the scale of its bias",
        "contraction_quantized/own_bias_scale/name=coarser,scheme=uint8",
        "got 161, expected 187",
    ),
    Bug(
        ORT_1_26,
        "a fused Conv ignores the scale of its bias",
        "conv_quantized/own_bias_scale/name=coarser,op=conv2d,scheme=uint8",
        "got 159, expected 191",
        fixed_in=ORT_1_32,
    ),
    Bug(
        ORT_1_26,
        "a quantized linear Resize truncates",
        "resize_bilinear/quantized_known_answer/coordinates=half_pixel,dtype=int8",
        "got 0, expected 1",
        fixed_in=ORT_1_32,
    ),
    Bug(
        ORT_1_23,
        "layer_norm's variance cancels when the mean is large",
        "layer_norm/mean_far_above_spread/dtype=float32,length=4,op=layer_norm,start=40000",
        "got nan, expected -1.34",
        fixed_in=ORT_1_32,
    ),
    Bug(
        ORT_1_23,
        "a reflection as long as the axis reads outside the tensor",
        "pad/known_answers/name=reflect_oversize",
        r"1 of 4 .* at \[0\]",
    ),
    Bug(
        LITERT_1_2,
        "SAME conv2d gives only its bias if the stride skips the last pixels",
        "conv2d/remainders/padding=SAME,size=8,stride=4,width=3",
        "18 of 18 elements",
        options=("kernels=xnnpack",),
        fixed_in=LITERT_2_4,
    ),
    *(
        Bug(
            LITERT_2_4,
            "the int16 mean overflows its 32-bit sum",
            "reduce_mean_quantized/longest/dtype=int16",
            "got -27710, expected 29479",
            options=(f"kernels={kernels}",),
        )
        for kernels in ("reference", "optimized")
    ),
    Bug(
        LITERT_2_4,
        "sqrt is half too large near the largest float",
        "unary_values/largest/dtype=float32,op=sqrt",
        r"got 2\.648\d*e\+19, expected 1\.765\d*e\+19",
        options=("kernels=xnnpack",),
    ),
    Bug(
        TENSORFLOW_2_22,
        "roll cuts its shift to 32 bits",
        "roll/wide_shifts/axis=0,const=false,index=int64,shift=4294967296",
        "35 of 35 elements",
    ),
    Bug(
        TENSORFLOW_2_22,
        "a float16 mean of 65536 elements is 0",
        "reduce_values/wide_and_long/axis=0,dtype=float16,length=65536,op=reduce_mean",
        r"got 0\.0, expected 0\.015625",
    ),
    Bug(
        TENSORFLOW_2_22,
        "under XLA, broadcast_weights accepts weights of a lower rank",
        "weights/invalid/hide=rank,name=trailing_vector,op=broadcast_weights",
        "accepted invalid arguments",
        options=("xla=true",),
    ),
    Bug(
        JAX_0_10,
        "the maximum of 4096 elements or more drops NaN",
        "reduce_values/long_nan/at=first,length=4096,op=reduce_max",
        r"got 1\.0, expected nan",
    ),
    Bug(
        TORCH_2_13,
        "fmod's vector loop gives NaN where the quotient overflows",
        "arithmetic_floats/huge_quotients/dtype=float32,name=power_of_two,op=trunc_mod",
        r"16 of 17 .* got nan, expected 0\.0",
    ),
    Bug(
        OPENVINO_2026_5,
        "int32 sums go through float32",
        "reduce_values/known_answers/name=sum_beyond_float32",
        "got 16777218, expected 16777219",
    ),
    Bug(
        IREE_3_14,
        "a power of a negative base is NaN",
        "pow/known_answers/name=negative_base",
        r"got nan, expected -8\.0",
    ),
    Bug(
        IREE_3_14,
        "matmul over no terms kills the compiler",
        "matmul/no_terms/const=neither,dtype=float32,x_batch=empty",
        "the compiler was killed by SIGFPE",
    ),
    Bug(
        ORT_1_32,
        "a layer norm is fused whatever its exponent",
        "graph_norms/layer_norm/name=exponent_4,vary=as_written",
        "64 of 64 elements",
    ),
    Bug(
        ORT_1_32,
        "a layer norm is fused although its means drop their axis",
        "graph_norms/layer_norm/name=axes_dropped_from_a_matrix,vary=as_written",
        "16 of 16 elements",
    ),
    Bug(
        ORT_1_32,
        "(1 / x) * z of integers becomes z / x",
        "graph_algebra/reciprocal_times/name=int32,vary=as_written",
        "got 16, expected 0",
    ),
    Bug(
        ORT_1_23,
        "a cast to an integer is dropped before a cast to bool",
        "graph_casts/chain_collapsed/name=truncated_to_bool,vary=as_written",
        "got True, expected False",
        fixed_in=ORT_1_32,
    ),
    Bug(
        ORT_1_20,
        "a pad is folded into an average pool that does not count it",
        "graph_pooling/pad_before_average/name=plain,vary=as_written",
        "32 of 50 elements",
        fixed_in=ORT_1_32,
    ),
    Bug(
        OPENVINO_2025_4,
        "two sums over axis -1 become one over the last axis",
        "graph_reductions/reductions_merged/name=last_twice,vary=as_written",
        r"got shape \[3, 3\], expected \[3\]",
        fixed_in=OPENVINO_2026_5,
    ),
    Bug(
        TORCH_2_13,
        "attention is fused however its keys are permuted",
        "graph_attention/attention/batch=1,name=keys_from_tokens_first,scaling=mul,vary=as_written",
        "64 of 64 elements",
        options=("compile=true",),
    ),
    Bug(
        JAX_0_8,
        "folding a gather and an add misplaces elements",
        "graph_folding/gathers/all_constant=true,name=columns_in_order",
        "4 of 6 .* got -1, expected 3",
        fixed_in=JAX_0_10,
    ),
    Bug(
        IREE_3_1,
        "a gather from a strided slice reads the wrong row",
        "graph_indexing/gather_of_view/const=false,name=first_of_each_pair",
        "32 of 48 .* indices 0 and 1 of axis 0",
        fixed_in=IREE_3_14,
    ),
)

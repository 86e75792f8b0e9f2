op: "{{ 'gelu' if function == 'gelu_tanh' else function }}"
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data}
attrs:
  approximate: "{{ true if function == 'gelu_tanh' else null }}"
  min: "{{ -1.25 if function == 'clamp' else null }}"
  max: "{{ 2.5 if function == 'clamp' else null }}"
params:
  function: [relu, sigmoid, tanh, silu, softplus, hard_swish, hard_sigmoid, elu, leaky_relu, gelu, gelu_tanh, clamp]
  dtype: [float32, float64]
let:
  shape: [515]
  type: "{{ limits(dtype) }}"

grids:
  small:
    let: {data: {source: bands, low: 1e-20, high: 0.125}}
  dense:
    let:
      shape: ["{{ 4099 if dtype == 'float32' else 1027 }}"]
      data: {source: uniform, low: -7, high: 7}
  saturating:
    let:
      # For softplus, an overflow of exp is `extreme`.
      data: {source: uniform, low: "{{ -reach }}", high: "{{ min(reach, 88) if function == 'softplus' else reach }}"}
    params:
      reach: [22, 100]
  # Elsewhere a float64 kernel may have float32's constants, as ONNX's function bodies do.
  full_constants:
    tags: [convention]
    let: {shape: [1027], data: {source: uniform, low: -7, high: 7}}
    params:
      function: [hard_swish, gelu, gelu_tanh]
      dtype: [float64]
  # Every point at which one of the functions, or a usual kernel for it, changes its formula.
  corners:
    let: {shape: [165], data: {source: arange, start: -20.5, step: 0.25}}
  fine_corners:
    let: {shape: [193], data: {source: arange, start: -3, step: 0.03125}}
    params:
      function: &smooth [sigmoid, tanh, silu, softplus, elu, gelu, gelu_tanh]
  # Where exp(x) and exp(2 * x) overflow, turn subnormal and vanish.
  ends_of_exp:
    tags: [extreme]
    let:
      shape: [331]
      step: "{{ 0.67 if dtype == 'float32' else 4.63 }}"
      data: {source: arange, start: "{{ -165 * step }}", step: $step}
    params:
      function: *smooth
  # A vector kernel may choose one path for all its lanes.
  mixed_magnitudes:
    tags: [extreme]
    let: {shape: [259], data: {source: bands, low: 0.01, high: 4, plant: [1000, -1000, 1e-10]}}
    params:
      function: *smooth
      dtype: [float32]

  smallest:
    tags: [extreme]
    let: {shape: [259], data: {source: bands, low: tiny, high: 1e-20, plant: [tiny, -tiny], at: first}}
  large:
    tags: [extreme]
    let: {shape: [259], data: {source: bands, low: 100, high: 1e19, sign: $sign}}
    params:
      sign: [positive, negative]
  largest:
    tags: [extreme]
    let: {shape: [259], data: {source: bands, low: 1e19, high: max, plant: [max, min], at: first}}

  # A period of 3 puts the value in every lane of the vector body, and in the tail.
  special_values:
    let: {shape: [199], data: {source: cycle, values: [$value, 1.5, -0.75]}}
    params:
      value: [nan, inf, -inf, -0.0]
  # The NaN that x86 makes has its sign bit set.
  negative_nan:
    let: {shape: [67], data: {source: cycle, values: ["{{ -nan }}", 1.5, -0.75]}}
  nonfinite_lanes_of_16_bits:
    let: {shape: [167], data: {source: cycle, values: [nan, 1.5, inf, -0.75, -inf]}}
    params:
      dtype: [float16, bfloat16]
  lone_nan:
    let: {data: {source: arange, start: -1.7, step: 0.25, period: 13, plant: [nan], at: $at}}
    params:
      dtype: [float32]
    rows:
      - {shape: [37], at: first}
      - {shape: [37], at: middle}
      - {shape: [37], at: last}
      - {shape: [37], at: all}
      - {shape: [4097], at: first}
  subnormals:
    let:
      shape: [67]
      data: {source: cycle, values: [subnormal, -subnormal, "{{ type.tiny / 2 }}", "{{ -type.tiny * 0.3 }}", 1.5]}

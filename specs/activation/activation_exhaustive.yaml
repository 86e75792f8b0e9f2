# Every float16 and bfloat16 value, split so that each part has its own tags.
op: "{{ 'gelu' if function == 'gelu_tanh' else function }}"
inputs:
  x: {dtype: $dtype, data: {source: all_values, kind: $kind, low: $low, high: $high}}
attrs:
  approximate: "{{ true if function == 'gelu_tanh' else null }}"
  min: "{{ -1.25 if function == 'clamp' else null }}"
  max: "{{ 2.5 if function == 'clamp' else null }}"
params:
  function: [relu, sigmoid, tanh, silu, softplus, hard_swish, hard_sigmoid, elu, leaky_relu, gelu, gelu_tanh, clamp]
  dtype: [float16, bfloat16]
let:
  kind: normal
  low: -inf
  high: inf
  # The largest ordinary argument. For softplus, exp overflows beyond it.
  reach: "{{ 100 if function != 'softplus' else 11 if dtype == 'float16' else 88 }}"

grids:
  ordinary:
    let: {low: -100, high: $reach}
  large:
    tags: [extreme]
    rows:
      - {name: positive, low: $reach}
      - {name: negative, high: -100}
  subnormal:
    let: {kind: subnormal}
  nonfinite:
    let: {kind: nonfinite}

  # These intervals hold one or two values, where those above must leave room for 16-bit arithmetic.
  rounded_once:
    tags: [rounded_once]
    let: {low: -100, high: "{{ 88 if function == 'softplus' else 100 }}"}
    params:
      function: [sigmoid, tanh, silu, softplus, hard_swish, hard_sigmoid, elu, leaky_relu, gelu, gelu_tanh]

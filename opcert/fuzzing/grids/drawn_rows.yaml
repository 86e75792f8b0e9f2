# Operators that work along some axes of one tensor.
op: $op
inputs:
  x: {dtype: $dtype, shape: $shape, data: $data, quant: $quant}
params:
  shape: {size: [1, 70000], rank: [1, 5]}
let:
  floats: [float32, float16, bfloat16, float64]
  numbers: [float32, float16, bfloat16, float64, int8, uint8, int32, int64]
  rank: "{{ len(shape) }}"
  data: null
  quant: null
  axis: "{{ {'last': -1, 'first': 0, 'second': 1 % rank, 'inner': -min(2, rank), 'middle': rank // 2}[along] }}"
  axes: "{{ {'all': null, 'last': [-1], 'first': [0], 'second': [1 % rank], 'trailing': range(rank)[-2:], 'leading': range(rank)[:-1] or [0], 'inner': range(rank)[1:-1] or [0], 'alternate': range(rank)[::-2]}[over] }}"
  sources:
    plain: null
    negative: "{{ null if dtype.startswith('uint') else {'source': 'uniform', 'low': -100, 'high': -1} }}"
    ties: {source: small_int}
  middle: "{{ 128 if dtype == 'uint8' else 0 }}"
  parameter: {dtype: $dtype, shape: $parameter_shape, data: {source: bands, low: 0.5, high: 2}, const: $const}
  scale: "{{ parameter if affine in ['both', 'scale'] else null }}"
  bias: "{{ parameter if affine in ['both', 'bias'] and op != 'rms_norm' else null }}"

grids:
  sums:
    combine: sample
    count: 170
    work: 300000
    attrs: &reduced {axes: $axes, keepdims: $keepdims}
    params:
      op: [reduce_sum, reduce_mean]
      dtype: [float32, float16, bfloat16, float64, int32, int64]
      over: &over [all, last, first, second, trailing, leading, inner, alternate]
      keepdims: [false, true]
    where: op == 'reduce_sum' or limits(dtype).float

  products:
    combine: sample
    count: 48
    work: 100000
    attrs: *reduced
    let: {op: reduce_prod, data: "{{ null if limits(dtype).float else {'source': 'choice', 'values': [1, -1]} }}"}
    params: {dtype: [float32, float16, bfloat16, float64, int32, int64], over: *over, keepdims: [false, true]}

  extrema:
    combine: sample
    count: 130
    work: 300000
    attrs: *reduced
    let: {data: "{{ sources[values] }}"}
    params: {op: [reduce_max, reduce_min], dtype: $numbers, over: *over, keepdims: [false, true], values: [plain, negative]}

  truth:
    combine: sample
    count: 32
    work: 300000
    attrs: *reduced
    let:
      dtype: bool
      is_any: "{{ op == 'reduce_any' }}"
      data: {source: choice, values: "{{ [is_any] + [not is_any] * min(terms, 5000) }}"}
      chosen: "{{ axes or range(rank) }}"
      terms: "{{ prod([shape[chosen[0]]] + ([shape[chosen[-1]]] if len(chosen) > 1 else [])) }}"
    params: {op: [reduce_any, reduce_all], over: *over, keepdims: [false, true]}

  quantized_mean:
    combine: sample
    count: 60
    work: 200000
    attrs: *reduced
    outputs:
      - quant: {scale: "{{ 0.037 / gain }}", zero_point: "{{ 0 if dtype == 'int16' else middle + 11 }}"}
    let:
      op: reduce_mean
      quant: {scale: 0.037, zero_point: "{{ 0 if dtype == 'int16' else middle - 9 }}"}
      data: {source: uniform, low: "{{ middle - limits(dtype).max // 8 }}"}
    params: {dtype: [uint8, int8, int16], over: *over, keepdims: [false, true], gain: [1, 1.7, 0.6]}

  arg_extrema:
    combine: sample
    count: 130
    work: 300000
    attrs: {axis: $axis, keepdims: $keepdims}
    let: {data: "{{ sources[values] }}"}
    params:
      op: [argmax, argmin]
      dtype: $numbers
      along: &along [last, first, second, inner, middle]
      keepdims: [false, true]
      values: [plain, negative, ties]

  top_k:
    combine: sample
    count: 100
    work: 300000
    attrs: {k: "{{ min(k, shape[axis]) }}", axis: $axis, largest: $largest}
    let: {op: top_k, data: "{{ sources[values] }}"}
    params: {dtype: $numbers, along: *along, k: {size: [1, 1100]}, largest: [true, false], values: [plain, negative, ties]}

  cumsum:
    combine: sample
    count: 80
    work: 200000
    attrs: {axis: $axis, exclusive: $exclusive, reverse: $reverse}
    let: {op: cumsum}
    params: {dtype: [float32, float16, bfloat16, float64, int32, int64], along: *along, exclusive: [false, true], reverse: [false, true]}

  softmax:
    combine: sample
    count: 150
    work: 200000
    attrs: {axis: $axis}
    tags: "{{ 'rounded_once' if once and limits(dtype).bits == 16 else null }}"
    let:
      # Rows in which a maximum that starts from zero makes every term underflow.
      distance: "{{ {'float16': 20, 'float64': 800}.get(dtype, 110) }}"
      below: {source: uniform, low: "{{ -distance - 6 }}", high: "{{ -distance }}"}
      data: "{{ below if far and shape[axis] < 2000 and (once or limits(dtype).bits > 16) else null }}"
    params: {op: [softmax, log_softmax], dtype: $floats, along: *along, far: [false, true], once: [false, true]}

  quantized_softmax:
    combine: sample
    count: 36
    work: 200000
    attrs: {axis: $axis}
    outputs:
      - quant: {scale: "{{ 1 / 32768 if dtype == 'int16' else 1 / 256 }}", zero_point: "{{ -128 if dtype == 'int8' else 0 }}"}
    let:
      op: softmax
      quant: {scale: "{{ 16 / 2 ** limits(dtype).bits }}", zero_point: "{{ 0 if dtype == 'int16' else middle - 9 }}"}
    params: {dtype: [uint8, int8, int16], along: *along, shape: {size: [1, 260], rank: [1, 4]}}
    where: shape[axis] > 1

  layer_norm:
    combine: sample
    count: 180
    work: 200000
    inputs: {scale: $scale, bias: $bias}
    attrs: {axis: $axis, epsilon: $epsilon}
    tags: "{{ 'rounded_once' if once and limits(dtype).bits == 16 else null }}"
    let: {parameter_shape: "{{ shape[axis:] }}"}
    params:
      op: [layer_norm, rms_norm]
      dtype: $floats
      along: [last, inner, second]
      affine: &affine [both, scale, bias, none]
      epsilon: [1e-5, 0.01]
      const: [true, false]
      once: [false, true]
    where: prod(shape[axis:]) > 2

  group_norm:
    combine: sample
    count: 80
    work: 200000
    inputs: {scale: $scale, bias: $bias}
    attrs: {groups: $groups, epsilon: $epsilon}
    tags: "{{ 'rounded_once' if once and limits(dtype).bits == 16 else null }}"
    let: {op: group_norm, shape: "{{ [batch] + image + [groups * depth] }}", parameter_shape: "{{ shape[-1:] }}"}
    params:
      dtype: $floats
      batch: {size: [1, 9]}
      image: {size: [1, 130], rank: [0, 3]}
      groups: {size: [1, 64]}
      depth: {size: [1, 80]}
      affine: *affine
      epsilon: [1e-5, 0.01]
      const: [true, false]
      once: [false, true]
    where: prod(image) * depth > 2

  batch_norm:
    combine: sample
    count: 60
    work: 200000
    inputs:
      mean: {dtype: $dtype, shape: $parameter_shape, const: $const}
      variance: {dtype: $dtype, shape: $parameter_shape, data: {source: uniform, low: 0.1, high: 3}, const: $const}
      scale: $scale
      bias: $bias
    attrs: {epsilon: $epsilon}
    let: {op: batch_norm, parameter_shape: "{{ shape[-1:] }}"}
    params: {dtype: $floats, shape: {size: [1, 2100], rank: [2, 5]}, affine: *affine, epsilon: [1e-5, 0.01], const: [true, false]}

op: $op
inputs:
  x: {dtype: $dtype, shape: [$length], data: $data}
  indices: {dtype: int32, shape: "{{ [count, 1] if op == 'scatter_nd' else [count] }}",
            data: {source: arange, period: $period}}
  updates: {dtype: $dtype, shape: [$count], data: $updates}
attrs: {reduction: $reduction}
params:
  op: [scatter_nd, scatter_elements]
let: {dtype: float32, length: 30, count: 39, period: 13, reduction: add, data: {low: 1, high: 9}, updates: $data}

grids:
  reductions:
    params:
      dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
      fault: [scatter_starts_from_zeros, scatter_reduces_without_x, scatter_keeps_one_update_of_a_place]
  floats:
    params: {dtype: [float16, bfloat16, float32, float64]}
    rows:
      - {fault: scatter_extremum_drops_nan, reduction: max, data: {plant: [nan]}}
      - {fault: scatter_identity_is_finite, reduction: min, data: {source: constant, value: inf}}
      - {fault: scatter_orders_floats_as_integers, reduction: min, data: uniform}
      - {fault: scatter_adds_the_difference, reduction: none, count: 13, data: {low: 1000, high: 9000}, updates: bands}
  scatter_max_starts_at_zero:
    params: {dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64]}
    let: {reduction: max, data: {low: -9, high: -1}}
  signs:
    let: {reduction: max, data: {source: choice, values: [min, max, 1]}}
    params: {dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64]}
    rows:
      - {fault: "{{ 'unsigned_read_as_signed' if dtype.startswith('u') else 'signed_read_as_unsigned' }}",
         name: other_sign}
  scatter_combines_integers_as_floats:
    params: {dtype: [int32, int64, uint32, uint64]}
    let: {updates: {source: constant, value: "{{ 2 ** (limits(dtype).bits - 5) + 1 }}"}}
  scatter_combines_in_float32:
    let: {dtype: float64}
  float32:
    rows:
      - {fault: scatter_of_nothing_writes_nothing, count: 0}
      - {fault: scatter_conflicts_within_a_vector}
      - {fault: scatter_threads_race, count: 1100, data: {source: constant, value: 1}}
      - {fault: scatter_skips_zero_updates, reduction: mul, updates: {plant: [0]}}

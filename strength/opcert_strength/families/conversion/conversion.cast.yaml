op: cast
inputs:
  x: {dtype: $dtype, value: $x}
attrs: {to: $to}
let:
  fault: "{{ kind ~ '_to_' ~ to }}"
  bits: "{{ limits(dtype).precision if limits(dtype).float else limits(dtype).bits - 1 }}"
  kept: "{{ limits(to).precision }}"

grids:
  rounding:
    params:
      dtype: [float16, float32, float64, int16, int32, int64, uint16, uint32, uint64]
      to: &narrow [float16, bfloat16, float32]
    rows:
      - {kind: chops, x: ["{{ 2 ** (kept + 1) + 3 }}"]}
      - {kind: rounds_ties_away, x: ["{{ 2 ** kept + 1 }}"]}
    where: bits > kept + 1
  ends:
    params: {dtype: [float32, float64], to: *narrow}
    rows:
      - {kind: saturates, x: [max]}
      - {kind: overflows_early, x: ["{{ limits(to).max * (1 + 2.0 ** (-2 - kept)) }}"]}
      - {kind: flushes, x: [subnormal, "{{ limits(to).tiny / 4 }}"]}
    where: dtype != to
  integers_beyond_float16:
    let: {kind: saturates, to: float16, x: [max]}
    params: {dtype: [bfloat16, uint16, int32, uint32, int64, uint64]}
  floats:
    params: {dtype: [float16, bfloat16, float32, float64]}
    let: {other: "{{ 'float64' if dtype == 'float32' else 'float32' }}"}
    rows:
      - {fault: nan_cast_to_infinity, to: $other, x: [nan]}
      - {fault: subnormal_inputs_flushed, to: float64, x: [subnormal]}
      - {fault: cast_rounds_to_nearest, to: int32, x: [2.75]}
      - {fault: cast_floors, to: int32, x: [-2.25]}
      - {fault: bool_from_the_low_byte, to: bool, x: [0.25]}
      - {fault: only_positive_is_true, to: bool, x: [-2]}
      - {fault: nan_is_false, to: bool, x: [nan]}
      - {fault: negative_zero_is_true, to: bool, x: [-0.0]}
  passes_through_int32:
    let: {kind: passes_through_int32, x: [3221225472]}
    params: {dtype: [bfloat16, float32, float64, uint32, int64, uint64], to: [uint32, int64, uint64]}
    where: dtype != to
  top_of_uint64:
    let: {fault: uint64_made_by_signed_conversion, to: uint64, x: [1.5e19]}
    params: {dtype: [bfloat16, float32, float64]}
  packs:
    let: {kind: packs_with_sign, x: ["{{ limits(to).max // 4 * 3 }}"]}
    params: {dtype: [float16, bfloat16, float32, float64, int32, int64, uint32, uint64], to: [uint8, uint16]}
  signs:
    let: {kind: mistakes_the_sign, x: ["{{ 'max' if dtype[0] == 'u' else -3 }}"]}
    params: {dtype: [int8, int16, int32, int64, uint8, uint16, uint32, uint64], to: [int32, int64, float32, float64]}
    where: limits(to).float or limits(to).bits > limits(dtype).bits
  through_float32:
    let: {kind: passes_through_float32, x: [33554433]}
    params: {dtype: [float64, int32, uint32, int64, uint64], to: [int32, int64, uint64, float64]}
    where: dtype != to
  low_byte:
    let: {fault: bool_from_the_low_byte, to: bool, x: [512]}
    params: {dtype: [int16, int32, int64, uint16, uint32, uint64]}
  negative_integers:
    let: {fault: only_positive_is_true, to: bool, x: [-2]}
    params: {dtype: [int8, int16, int32, int64]}
  single:
    let: {dtype: float32, to: int32}
    rows:
      - {fault: bool_from_32_bits, dtype: float64, to: bool, x: [1e-60]}
      - {fault: bool_from_32_bits, dtype: int64, to: bool, x: [8589934592]}
      - {fault: bool_from_32_bits, dtype: uint64, to: bool, x: [8589934592]}
      - {fault: integers_through_float64, dtype: int64, to: uint64, x: [18014398509481985]}
      - {fault: integers_through_float64, dtype: uint64, to: int64, x: [18014398509481985]}
      - {fault: true_is_all_ones, dtype: bool, x: [true]}
      - {fault: equal_sizes_copied, dtype: float16, to: bfloat16, x: [3]}
      - {fault: equal_sizes_copied, dtype: bfloat16, to: float16, x: [3]}
      - {fault: cast_tail_rounds_to_nearest, x: "{{ [1.75] * 11 }}"}

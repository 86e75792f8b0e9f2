op: data_format_vec_permute
attrs: {src_format: $src, dst_format: $dst}
inputs:
  x: {dtype: $dtype, shape: $shape, data: bands}
params:
  dtype: [int32, int64]

grids:
  # The rows of XLA's data format tests (Apache-2.0).
  upstream_rows:
    inputs:
      x: {dtype: $dtype, value: $x}
    let: {vector: [7, 4, 9, 3], matrix: [[7, 4], [9, 3], [4, 5], [5, 1]]}
    rows:
      - {name: NHWC_to_NCHW, src: NHWC, dst: NCHW, x: $vector, want: [7, 3, 4, 9]}
      - {name: NHWC_to_NCHW_spatial, src: NHWC, dst: NCHW, x: [4, 9], want: [4, 9]}
      - {name: NCHW_to_NHWC, src: NCHW, dst: NHWC, x: $vector, want: [7, 9, 3, 4]}
      - {name: NCHW_to_NHWC_spatial, src: NCHW, dst: NHWC, x: [9, 3], want: [9, 3]}
      - {name: NHWC_to_HWNC, src: NHWC, dst: HWNC, x: $vector, want: [4, 9, 7, 3]}
      - {name: HWNC_to_NHWC, src: HWNC, dst: NHWC, x: $vector, want: [9, 7, 4, 3]}
      - {name: NHWC_to_NCHW_matrix, src: NHWC, dst: NCHW, x: $matrix, want: [[7, 4], [5, 1], [9, 3], [4, 5]]}
      - {name: NHWC_to_HWNC_matrix, src: NHWC, dst: HWNC, x: $matrix, want: [[9, 3], [4, 5], [7, 4], [5, 1]]}
      - {name: HWNC_to_NHWC_matrix, src: HWNC, dst: NHWC, x: $matrix, want: [[4, 5], [7, 4], [9, 3], [5, 1]]}
      - {name: NCHW_to_NHWC_matrix, src: NCHW, dst: NHWC, x: $matrix, want: [[7, 4], [4, 5], [5, 1], [9, 3]]}
    expect: [$want]

  # The spatial letters change their order too, which the usual formats never make them do.
  formats:
    let: {shape: "{{ [len(src) - 2 * spatial] + [2] * matrix }}"}
    params:
      spatial: [false, true]
      matrix: [false, true]
    rows:
      - {src: NHWC, dst: WCHN}
      - {src: CWNH, dst: NHWC}
      - {src: NCHW, dst: NCHW}
      - {src: NDHWC, dst: NCDHW}
      - {src: NCDHW, dst: HWNDC}
      - {src: WNDCH, dst: NDHWC}
  other_letters:
    let: {shape: "{{ [len(src)] }}"}
    inputs:
      x: {dtype: $dtype, shape: $shape, data: bands, const: $const}
    params:
      const: [true, false]
    rows:
      - {src: abcd, dst: dabc}
      - {src: vwxyz, dst: xzwvy}
  extreme:
    let: {src: NHWC, dst: NCHW}
    inputs:
      x: {dtype: $dtype, value: [-1, max, min, 0]}

  several_runs:
    let: {src: NHWC, dst: NCHW, shape: [4]}
    runs: 2
  dynamic:
    let: {src: NHWC, dst: WCHN}
    sizes: [{M: 4}, {M: 2}, {M: 4}]
    params:
      shape: [[M], [M, 2]]
  hidden:
    let: {src: NHWC, dst: NCHW}
    inputs:
      x: {dtype: $dtype, shape: $shape, hide: $hide}
    params:
      shape: [[4], [4, 2]]
      hide: [dims, rank]

  invalid_shapes:
    reject: true
    let: {src: NHWC, dst: NCHW}
    inputs:
      x: {dtype: $dtype, shape: $shape, hide: $hide}
    params:
      shape: [[], [3], [5], [4, 1], [4, 3], [3, 2], [4, 2, 1]]
      hide: [null, dims]
  invalid_formats:
    reject: true
    rows:
      - {name: three_letters, src: HWC, dst: CHW, shape: [3]}
      - {name: repeated_letter, src: NHHC, dst: NCHH, shape: [4]}
      - {name: other_letter, src: NHWC, dst: NCHD, shape: [4]}
      - {name: four_of_five, src: NDHWC, dst: NCDHW, shape: [4]}

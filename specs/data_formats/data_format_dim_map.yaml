op: data_format_dim_map
attrs: {src_format: $src, dst_format: $dst}
inputs:
  x: {dtype: $dtype, value: $x, const: $const}
let: {const: false}
params:
  dtype: [int32, int64]

grids:
  # The rows of XLA's data format tests (Apache-2.0). Each table there holds one row twice; here, the second is constant.
  upstream_four_letters:
    let: {src: NHWC, dst: NCHW, every: [-4, -3, -2, -1, 0, 1, 2, 3]}
    rows:
      - {name: at_0, x: 0, want: 0}
      - {name: at_1, x: 1, want: 2}
      - {name: at_2, x: 2, want: 3}
      - {name: at_3, x: 3, want: 1}
      - {name: at_-1, x: -1, want: 1}
      - {name: at_-2, x: -2, want: 3}
      - {name: at_-3, x: -3, want: 2}
      - {name: at_-4, x: -4, want: 0}
      - {name: pair, x: [1, 3], want: [2, 1]}
      - {name: one_negative, x: [1, 3, -2], want: [2, 1, 3]}
      - {name: two_negative, x: [1, -3, -2], want: [2, 2, 3]}
      - {name: matrix, x: [[1, -3], [1, -1]], want: [[2, 2], [2, 1]]}
      - {name: two_negative_again, x: [1, -3, -2], const: true, want: [2, 2, 3]}
      - {name: to_HWNC, x: $every, dst: HWNC, want: [2, 0, 1, 3, 2, 0, 1, 3]}
      - {name: to_WHCN, x: $every, dst: WHCN, want: [3, 1, 0, 2, 3, 1, 0, 2]}
      - {name: other_letters, x: $every, src: qwer, dst: rewq, want: [3, 2, 1, 0, 3, 2, 1, 0]}
    expect: [$want]
  upstream_five_letters:
    let: {src: NDHWC, dst: NCDHW, every: [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4]}
    rows:
      - {name: at_0, x: 0, want: 0}
      - {name: at_1, x: 1, want: 2}
      - {name: at_2, x: 2, want: 3}
      - {name: at_3, x: 3, want: 4}
      - {name: at_4, x: 4, want: 1}
      - {name: pair, x: [1, 4], want: [2, 1]}
      - {name: one_negative, x: [1, 4, -2], want: [2, 1, 4]}
      - {name: two_negative, x: [1, -3, -2], want: [2, 3, 4]}
      - {name: matrix, x: [[1, -4], [1, -1]], want: [[2, 2], [2, 1]]}
      - {name: two_negative_again, x: [1, -3, -2], const: true, want: [2, 3, 4]}
      - {name: to_DHWNC, x: $every, dst: DHWNC, want: [3, 0, 1, 2, 4, 3, 0, 1, 2, 4]}
      - {name: to_WHDCN, x: $every, dst: WHDCN, want: [4, 2, 1, 0, 3, 4, 2, 1, 0, 3]}
    expect: [$want]

  # No permutation here is its own inverse, so that swapping the formats shows.
  formats:
    let: {x: "{{ range(-len(src), len(src)) }}"}
    params:
      const: [true, false]
    rows:
      - {src: NCHW, dst: NHWC}
      - {src: HWNC, dst: CNHW}
      - {src: OIHW, dst: HWIO}
      - {src: abcd, dst: dabc}
      - {src: NCDHW, dst: NDHWC}
      - {src: vwxyz, dst: xzwvy}
  identity:
    let: {x: "{{ range(-len(src), len(src)) }}", dst: $src}
    params:
      src: [NHWC, NCDHW]

  shapes:
    let: {src: NDHWC, dst: WNCDH}
    inputs:
      x: {dtype: $dtype, shape: $shape, data: {source: uniform, low: -5, high: 4}}
    runs: 2
    params:
      shape: [[1], [7], [17], [33], [65], [2, 3, 4, 5], [4097], [257, 257], [0], [2, 0], [null, 3]]
  hidden:
    let: {src: NHWC, dst: NCHW}
    inputs:
      x: {dtype: $dtype, value: [[0, 1, 2], [3, -1, -3]], hide: $hide}
    params:
      hide: [dims, rank]

  invalid:
    reject: true
    let: {x: [0, 1]}
    rows:
      - {name: three_letters, src: HWC, dst: CHW}
      - {name: six_letters, src: abcdef, dst: fedcba}
      - {name: repeated_letter, src: NHHC, dst: NCHH}
      - {name: other_letter, src: NHWC, dst: NCHD}
      - {name: unequal_lengths, src: NHWC, dst: NCDHW}

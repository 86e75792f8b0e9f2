op: $op
inputs:
  x: {dtype: float32, shape: $shape}
  indices: {dtype: int32, shape: $index_shape, data: {low: $low, high: $high}, const: $const}
  updates: "{{ {'dtype': 'float32', 'shape': update_shape} if op.startswith('scatter') else null }}"
attrs: "{{ {'axis': axis} if not op.endswith('nd') else {'batch_dims': batch} if op == 'gather_nd' else {} }}"
let: {shape: [4, 6, 6], axis: 1, batch: 0, low: 0, high: 3, const: false, update_shape: $index_shape}

grids:
  along_an_axis:
    params: {op: [gather, gather_elements, scatter_elements]}
    attrs: "{{ {'axis': axis, 'reduction': 'add'} if op == 'scatter_elements' else {'axis': axis} }}"
    let: {index_shape: [4, 6, 6]}
    rows:
      - {fault: ignores_axis}
      - {fault: every_negative_axis_is_the_last, axis: -2}
      - {fault: middle_axis_taken_for_the_last}
      - {fault: negative_index_wrapped_by_the_first_axis, low: -3}
      - {fault: only_four_axes_have_strides, shape: [2, 4, 2, 2, 3],
         index_shape: "{{ [3] if op == 'gather' else shape }}"}
  gather:
    let: {op: gather}
    rows:
      - {fault: scalar_index_keeps_its_axis, index_shape: []}
      - {fault: scalar_output_has_rank_one, shape: [6], axis: 0, index_shape: []}
  gather_of_a_span_becomes_a_slice:
    let: {op: gather, index_shape: [4]}
    inputs:
      indices: {dtype: int32, value: [1, 3, 2, 4], const: true}
  gather_elements:
    let: {op: gather_elements, index_shape: [4, 3, 6]}
    params: {fault: [first_indices_serve_every_batch, outer_stride_from_the_indices]}
  first_indices_serve_every_batch:
    let: {op: scatter_elements, index_shape: [4, 1, 6]}
  tuples:
    let: {index_shape: [7, 3], update_shape: [7]}
    params: {op: [gather_nd, scatter_nd]}
    attrs: "{{ {'reduction': 'add'} if op == 'scatter_nd' else {} }}"
    rows:
      - {fault: index_tuples_read_backwards}
      - {fault: tuple_strides_not_accumulated}
      - {fault: negative_index_wrapped_by_the_first_axis, low: -3}
  batches:
    let: {op: gather_nd, batch: 2, index_shape: [4, 6, 1]}
    params: {fault: [gather_nd_has_one_batch_axis, first_indices_serve_every_batch]}

op: logical_not
inputs:
  x: {dtype: bool, shape: $shape, data: {source: cycle, values: $values}}
let: {values: [false, false, true, false, true]}

grids:
  faults:
    rows:
      - {fault: negation_flips_every_bit, shape: [5]}
      - {fault: word_of_booleans_taken_for_one, shape: [8]}
      - {fault: block_of_false_skipped, shape: [16], values: [false]}
      - {fault: row_tail_unwritten, shape: [11]}
      - {fault: flat_tail_unwritten, shape: [70]}
      - {fault: last_whole_block_skipped, shape: [48]}
      - {fault: lone_leftover_repeats_its_neighbour, shape: [33]}
      - {fault: longest_tail_one_short, shape: [7]}
      - {fault: first_batch_reused, shape: [3, 4]}
      - {fault: threads_drop_the_remainder, shape: [4099]}
      - {fault: second_tile_rereads_the_first, shape: [4200]}
      - {fault: output_index_of_16_bits, shape: [66000]}
      - {fault: element_count_cached, shape: [null, 5]}
  last_operand_cached:
    inputs: {x: {dtype: bool, shape: [40]}}
    runs: 2

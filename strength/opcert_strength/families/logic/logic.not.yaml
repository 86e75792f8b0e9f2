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

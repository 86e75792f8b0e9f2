claims:
  - {op: add, dtype: float32, tag: [core, dynamic, invalid], only_tags: true}
  - {op: add, params: {dtype: {not: bfloat16}}}
  - {op: leaky_relu, attrs: {alpha: [0.25, 0.5]}}
waivers:
  - id: "limits/leaky/alpha=0.5"
    reason: The slope is rounded down to a quarter

format: 2
entries:
- name: int64-fail
  unseen: anywhere
  match: {dtype: int64}
  verdict: fail
  reason: Off by one
- name: bfloat16-unsupported
  match: {dtype: bfloat16}
  verdict: unsupported
  reason: no bfloat16
- name: int8-unsupported
  match: {dtype: int8}
  verdict: unsupported
  reason: no int8
suites: # opcert's record of each entry's cases: --update-baseline writes it
  frozen: {fingerprint: 195a67be1584be94, profile: standard, cases: {bfloat16-unsupported: all, int64-fail: "857vgXcq:0.014:0.063", int8-unsupported: all}, seen: 857vgXcq JbBJR9da U68_6bo6 UcgLgmkF qiNBjr0T rZYYzK_Q}

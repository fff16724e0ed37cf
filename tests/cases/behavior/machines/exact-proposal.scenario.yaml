# A proposal is judged once, so its `accept` is exact and not sampled.
catalog:
  axes: {x: {kind: need, range: [0, 100], rate: 1/s}}
  machines: {m: {states: {low: {}, high: {accept: x * x > 100}}}}
  characters: {c: {machines: [m]}}
cast: {a: c}
steps:
  - advance: 20s
  - propose: {a.m: [high]}
  - expect: a.m == high

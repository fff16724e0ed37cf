mien: 2  #! bad-value
clock: {scale: 0}  #! bad-value
prompt:
  max_bands: 2.5  #! bad-value
  max_tokens: -1  #! bad-value
  rest: 5  #! bad-value
axes:
  cheer:
    kind: mood
    range: [0, 1]
    rate: -1  #! bad-value
    hysteresis: -0.1  #! bad-value
    model_delta: -1  #! bad-value
    edge: middle  #! bad-value
    bands:
      - {id: 1st, range: [0, 0.5], text: is calm}  #! bad-value
      - {id: b, range: [0.5, 1], text: is glad, pace: -1}  #! bad-value
  hunger: {kind: need, range: [0, 1], rate: -1}
  odd: {kind: feeling, range: [0, 1], rate: -1}  #! bad-value
  kindless: {range: [0, 1]}  #! missing-field
  misspelt: {kind: need, range: [0, 1], bands: [{id: a, range: [0, 1], txt: is fed}]}  #! unknown-key
traits:
  dull: {axes: {cheer: {rate_scale: -1}}}  #! bad-value
  sad: {axes: {cheer: {baseline_shift: -1}}}

# A `sample` of a day would miss each of these times, so they are exact.
catalog:
  axes:
    hunger: {kind: need, range: [0, 100], rate: 10}
    fear: {kind: mood, range: [0, 100], rate: 10}
    max: {kind: relationship, range: [0, 10], baseline: 4}
  facts: {both: bool, near: bool, chimes: integer, min: integer}
  rules:
    both: {when: "min(hunger, fear) >= 25", sample: 1d, steps: [{set: {both: true}}]}
    near: {when: abs(hunger - 50) <= 5, sample: 1d, steps: [{set: {near: true}}]}
    chime: {when: clock % 2h < 10m, sample: 1d, steps: [{modify: {chimes: 1}}]}
  characters: {farmer: {rules: [both, near, chime]}}
start: 00:30
cast: {ann: farmer}
steps:
  - expect: 7 % 3 == 1 and -7 % 3 == 2 and 7 % -3 == -2 and 5.5 % 2 == 1.5 and 1 + 7 % 4 * 2 == 7
  - expect: min(2,3) == 2 and min(1h, 20m) == 20m and abs(-2h) == 2h and min(clock, 24:00) == 00:30
  # A declared name wins.
  - expect: ann.max(player) == 4 and min(ann.min, 1) == 0
  - set: {ann.fear: 80}
  - advance: 1h29m59s999ms
  - expect: ann.chimes == 0
  - advance: 1ms
  - expect: ann.chimes == 1
  - save: early
  - advance: 59m59s999ms
  - expect: not ann.both
  - advance: 1ms
  - expect: ann.both
  - load: early
  - advance: {by: 2h59m59s999ms, step: 7m}
  - expect: ann.both and not ann.near and ann.chimes == 2
  - advance: 1ms
  - expect: ann.near

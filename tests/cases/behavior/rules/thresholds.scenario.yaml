# A drifting value, the clock and `since` trigger at their exact time. Arithmetic is sampled.
catalog:
  axes: {x: {kind: need, range: [0, 1000], rate: 1/s}}
  facts: {wet: {type: bool, default: true}}
  cues: {value: {}, time: {}, dry: {}, sampled: {}, slow: {}, tomorrow: {}}
  rules:
    value: {when: x >= 10, steps: [{cue: value}]}
    time: {when: clock >= 00:00:20, once: true, steps: [{cue: time}]}
    dry: {when: since(wet) >= 30s, steps: [{cue: dry}]}
    sampled: {when: x * x > 1600, steps: [{cue: sampled}]}
    slow: {when: x * x > 1600, sample: 5m, steps: [{cue: slow}]}
    tomorrow: {when: day == 2, steps: [{cue: tomorrow}]}
  characters: {c: {rules: [value, time, dry, sampled, tomorrow]}, d: {rules: [slow]}}
cast: {a: c, b: d}
steps:
  - set: {a.wet: false}
  - advance: 9s999ms
  - expect: {a: {cues: []}}
  - advance: 1ms
  - expect: {a: {cues: [value]}}
  - advance: 10s
  - expect: {a: {cues: [value, time]}}
  - advance: {by: 39s, step: 130ms}
  - expect: {a: {cues: [value, time, dry]}}
  - advance: 1s
  - expect: {a: {cues: [value, time, dry, sampled]}}
  - advance: 3m59s
  - expect: {b: {cues: []}}
  - advance: 1s
  - expect: {b: {cues: [slow]}}
  - advance: 23h55m
  - expect: {a: {cues: [value, time, dry, sampled, tomorrow]}}

# A reload may bring behavior to a world that had none, change its rates, and take it away again.
catalog:
  axes: {tired: {kind: need, range: [0, 100], rate: 1}}
  characters: {c: {}}
cast: {a: c}
steps:
  - reload:
      axes: {tired: {kind: need, range: [0, 100], rate: 1, rates: [{when: m == busy, rate: 10}]}}
      actions: {act: {}}
      cues: {noticed: {}}
      rules: {notice: {when: day == 1, steps: [{cue: noticed}]}}
      machines: {m: {states: {busy: {}}}}
      scripts: {work: {when: day == 1, loop: true, steps: [{do: act}]}}
      characters: {c: {scripts: [work], rules: [notice], machines: [m]}}
  - advance: 1h
  - expect: {a: {action: act, states: {m: busy}, cues: [], values: {tired: 10}}}
  - reload:
      axes: {tired: {kind: need, range: [0, 100], rate: 1}}
      characters: {c: {}}
  - advance: 1h
  - expect: {a: {action: null, args: null, values: {tired: 11}}}

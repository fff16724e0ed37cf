# `wait`, `until` and `await`, which binds its event's parameters.
catalog:
  facts: {raining: {type: bool, scope: world, default: true}, heard: {type: number}}
  events: {knock: {params: {force: number}}}
  cues: {waited: {}, dry: {}}
  scripts:
    s:
      steps: [{wait: 10m}, {cue: waited}, {until: not raining}, {until: not raining}, {cue: dry}, {await: knock}, {set: {heard: force}}, {wait: force * 1m}]
  characters: {c: {scripts: [s]}}
cast: {a: c}
steps:
  - invoke: a.s
  - send: {a.knock: {force: 9}}
  - advance: 10m
  - expect: {a: {script: s, action: null, cues: [waited]}}
  - set: {raining: false}
  - expect: {a: {cues: [waited, dry], facts: {heard: 0}}}
  - send: {a.knock: {force: 2}}
  - advance: 1m59s
  - expect: {a: {script: s, facts: {heard: 2}}}
  - advance: 1s
  - expect: {a: {script: null}}

# A disabled script pauses, and does not start.
catalog:
  facts: {x: {type: bool}}
  events: {stop: {}, go: {}}
  cues: {began: {}}
  rules: {stop: {event: stop, steps: [{disable: chore}]}, go: {event: go, steps: [{enable: chore}]}}
  scripts: {chore: {when: x, steps: [{cue: began}, {wait: 10m}]}}
  characters: {c: {scripts: [chore], rules: [stop, go]}}
cast: {a: c, b: c}
steps:
  - send: b.stop
  - set: {a.x: true, b.x: true}
  - advance: 4m
  - disable: a.chore
  - advance: 1h
  - expect: {a: {script: null, why: {scripts: {chore: disabled}}}, b: {script: null, cues: []}}
  - enable: a.chore
  - send: b.go
  - advance: 5m
  - expect: {a: {script: chore, cues: [began]}, b: {script: chore}}
  - advance: 1m
  - expect: {a: {script: null}}

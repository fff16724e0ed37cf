# A runaway comes back when a rule changes its input, and not for a write that a range undoes.
catalog:
  facts: {tries: integer, fuel: {type: integer, range: [0, 5]}}
  actions: {drive: {}}
  rules:
    fill: {every: 1h, steps: [{modify: {fuel: 1}}]}
  scripts:
    go: {when: true, loop: true, steps: [{modify: {tries: 1}}, {if: fuel > 0, then: [{do: drive}]}]}
  characters: {c: {rules: [fill], scripts: [go]}}
cast: {a: c}
steps:
  - set: {a.tries: 0}
  - set: {a.fuel: -1}
  - expect: {a: {why: {scripts: {go: runaway}}, facts: {tries: 0}}}
  - advance: 1h
  - expect: {a: {action: drive, facts: {tries: 1}}}

# The end that was due for a cancelled action does not end the next one.
catalog:
  actions: {dig: {takes: 1m}, run: {takes: 5m}}
  scripts: {work: {steps: [{do: dig}]}, flee: {priority: 1, steps: [{do: run}]}}
  characters: {c: {scripts: [work, flee]}}
cast: {a: c}
steps:
  - invoke: a.work
  - advance: 30s
  - invoke: a.flee
  - advance: 4m59s
  - expect: {a: {action: run}}
  - advance: 1m
  - expect: {a: {action: dig}}
  - advance: 1s
  - expect: {a: {action: null}}

# A world's load turns the clock back under a walk, and brings back one who was removed.
catalog:
  targets: {field: {}}
  actions: {dig: {takes: 1h}}
  scripts: {work: {steps: [{do: dig, at: field}]}}
  characters: {c: {scripts: [work]}}
cast: {a: c, b: c}
steps:
  - move: {field: [100, 0, 0]}
  - invoke: [a.work, b.work]
  - advance: 10s
  - save: slot
  - remove: b
  - advance: 30s
  - load: slot
  - expect: {a: {action: go_to, time: 10}, b: {action: go_to}}
  - expect: a.distance(field) == 60
  - advance: 1m
  - expect: {a: {action: dig}}

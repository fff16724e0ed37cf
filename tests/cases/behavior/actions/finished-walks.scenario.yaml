# A walk that the game calls done has arrived, and one that fails stays where it had got to.
catalog:
  targets: {field: {}}
  actions: {dig: {}}
  scripts: {work: {steps: [{do: dig, at: [100, 0, 0]}]}}
  characters: {c: {scripts: [work]}}
cast: {a: c, b: c}
steps:
  - move: {field: [100, 0, 0]}
  - invoke: [a.work, b.work]
  - advance: 10s
  - finish: {a: done, b: failed}
  - advance: 1m
  - expect: {a: {action: dig}, b: {script: null}}
  - expect: a.distance(field) == 0 and b.distance(field) == 90
